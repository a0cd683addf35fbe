// Any server, and any page that it fetches, decides what these parsers read. One that stalls runs into the time limit.
import { JSON_PIECES, longRuns, oddText, SEEDED } from '@sluice-mcp/test-kit'
import fc from 'fast-check'
import { expect, test } from 'vitest'
import { readResult, shapeResult, trimText } from '../src/index.js'
import { jsonIn } from '../src/json/find.js'
import { outlineNote } from '../src/json/outline.js'
import { repeats } from '../src/json/repeats.js'
import { rewriteJson } from '../src/json/rewrite.js'
import { parseRanges } from '../src/read/lines.js'
import { partAt } from '../src/read/path.js'
import { allText, clientSettings, saying, toolNamed } from './fixtures.js'

const PIECES = [
  ...JSON_PIECES,
  ...[
    '[1]',
    '{}',
    '{"columns":[',
    "[{'",
    "'",
    "\\'",
    'a(',
    'None',
    'a',
    'y',
    '1',
    '1.',
    'a,b\n',
    '|',
    '/',
    'a/',
    '*',
    '**a',
  ],
  ...['](/', '[a](', '# a\n', '```\n', '===\n', '<a ', '<h1>', 'Key: a\n', 'commit abcdef1\n', 'GET ', '10:00:00 '],
  ...['diff --git a\n', '@@ -1 +1 @@\n', '--- a\n+++ b\n', '- row [ref=e1]\n', 'def a(\n', '  a: b\n'],
]

const texts = new Map<string, string>()
const store = {
  put: async (_: string, id: string, text: string) => void texts.set(id, text),
  async slice(_: string, id: string, start: number, end: number) {
    const text = texts.get(id)
    return text === undefined ? undefined : { text: text.slice(start, end), total: text.length }
  },
}

async function parseInEveryWay(text: string): Promise<void> {
  texts.clear()
  outlineNote(text, 1000)
  repeats({ a: [text] }, text)
  rewriteJson(text, { tables: true })
  partAt(text, '[*].a')
  partAt('{"a":[1]}', text)
  parseRanges(text, 10)
  await trimText(text, { json: true, markdown: 'auto', fields: ['a'] })
  const settings = clientSettings('claude-code', { store, maxResultTokens: 400 })
  const { shown, storedId: id, shapeSteps } = await shapeResult(saying(text), toolNamed(), settings)
  if (!shapeSteps.includes('previewed')) return
  expect(allText(shown).length).toBeLessThan(4000)
  for (const request of [{ lines: '1-' }, { query: 'a y 1' }]) await readResult({ id, ...request }, settings)
}

test.each(['\u00a0', '\ufeff', '\u2028'])('%j before JSON is passed over', (space) => {
  expect(jsonIn(`Result:\n${space}[1]`)).toBe('[1]')
  expect(jsonIn(`[1]${space}[2]`)).toBeUndefined()
})

test('every parser ends on odd text, short or repeated', async () => {
  await fc.assert(
    fc.asyncProperty(oddText(PIECES), oddText(PIECES), async (start, rest) => {
      await parseInEveryWay(start)
      await parseInEveryWay(start + `${rest}\n`.repeat(60))
    }),
    SEEDED,
  )
})

test.each([
  ['', PIECES],
  ['[', JSON_PIECES],
  ['[{"a":"', [...JSON_PIECES, '\\n', '](/', '**a']],
  ["[{'a': ", ["'", "\\'", 'a(', 'a()']],
])('every parser takes linear time on long runs after %j', async (start, pieces) => {
  for (const run of longRuns(pieces)) await parseInEveryWay(`${start}${run}]`)
})

test('JSON that is nested without end is previewed', async () => {
  await parseInEveryWay(`${'{"columns":['.repeat(30_000)}${']}'.repeat(30_000)}`)
  expect(texts.size).toBeGreaterThan(0)
})
