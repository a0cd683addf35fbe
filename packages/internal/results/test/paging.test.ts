import { createHash } from 'node:crypto'
import { countTokens } from '@sluice-mcp/tokens'
import { parseJson } from '@sluice-mcp/wire'
import fc from 'fast-check'
import { expect, test } from 'vitest'
import { readResult, readWholeResult } from '../src/index.js'
import {
  allPages,
  allText,
  callAfter,
  firstText,
  lastLine,
  numbered,
  saying,
  settingsWith,
  shown,
  toolNamed,
} from './fixtures.js'

const hash = (at: number, encoding: 'hex' | 'base64'): string => createHash('sha256').update(`${at}`).digest(encoding)
const log = numbered(4000, (at) => `Request ${at} was served from the cache`)
const rows = { total: 3000, items: Array.from({ length: 3000 }, (_, id) => ({ id, user: { login: `user${id}` } })) }

test('a small result comes back at once, as the same object', async () => {
  const result = { content: [{ type: 'image', data: 'A'.repeat(1e6) }], structuredContent: { ok: true } }
  expect(await shown(result, toolNamed(), settingsWith())).toBe(result)
})

test('a result within the budget, or with paging off, is the same object', async () => {
  const [near, over] = [saying(log.slice(0, 35_000)), saying(log)]
  expect(await shown(near, toolNamed(), settingsWith())).toBe(near)
  expect(await shown(over, toolNamed(), settingsWith({ maxResultTokens: 0 }))).toBe(over)
})

test.each([
  ['a log', log],
  ['base64', numbered(2000, (at) => hash(at, 'base64')).replace(/[=\n]/g, '')],
  ['hashes', numbered(1000, (at) => hash(at, 'hex'))],
  ['random letters', numbered(4000, (at) => hash(at, 'base64')).replace(/[^a-z]/g, '')],
  ['Chinese', numbered(1500, () => '网关保存完整的结果，然后只返回第一页。')],
  ['Hindi', numbered(2500, () => 'पूरा परिणाम सहेजा जाता है और पहला पृष्ठ लौटाया जाता है।')],
  ['emoji', '🦀🚀🧪🎉'.repeat(4000)],
  ['dense JSON', JSON.stringify(rows)],
  ['numbers', JSON.stringify(Array.from({ length: 20_000 }, (_, at) => (at * 7919) % 97))],
])('a page of %s is near the budget in real tokens', async (_, text) => {
  const page = allText(await shown(saying(text), toolNamed(), settingsWith()))
  const tokens = await countTokens(page)
  expect(tokens).toBeGreaterThan(5000)
  expect(tokens).toBeLessThan(11_000)
})

test('text that is cheap in tokens still stays within what clients show inline', async () => {
  const result = {
    ...saying(numbered(900, () => `${' '.repeat(100)}x`)),
    structuredContent: { pad: ' '.repeat(12_000) },
  }
  expect(allText(await shown(result, toolNamed(), settingsWith())).length).toBeLessThan(40_000)
})

test('pages end at line ends, and each closes with one line', async () => {
  const settings = settingsWith()
  const pages = await allPages(await shown(saying(log), toolNamed(), settings), settings)
  expect(pages.length).toBeGreaterThan(3)
  for (const page of pages.slice(0, -1)) expect(firstText(page)).toMatch(/cache\n$/)
  for (const page of pages)
    expect(lastLine(page)).toMatch(new RegExp(`^\\[Characters .* of ${log.length}\\..*read_result .*\\]$`))
})

test('pages joined are the original, whatever the text and the budget', async () => {
  const shared = settingsWith()
  const unit = fc.constantFrom('a', 'word ', '\r\n', '\n\n', '🦀', '界', '\0', '\ufeff', '},', '\ud800x')
  await fc.assert(
    fc.asyncProperty(
      fc.array(unit, { minLength: 50, maxLength: 90 }),
      fc.integer({ min: 1, max: 150 }),
      async (units, budget) => {
        const [text, settings] = [units.join('').repeat(8), { ...shared, maxResultTokens: budget }]
        const pages = (await allPages(await shown(saying(text), toolNamed(), settings), settings)).map(firstText)
        expect(pages.join('')).toBe(text)
        for (const page of pages) expect(page).not.toMatch(/^[\udc00-\udfff]/)
      },
    ),
    { seed: 3, numRuns: 40 },
  )
})

test('images, the error flag and metadata stay, and the result given is not changed', async () => {
  const image = { type: 'image', data: 'AAAA', mimeType: 'image/png' }
  const file = { type: 'resource', resource: { uri: 'file:///a.log', text: log } }
  const result = { content: [image, { type: 'text', text: 'Failed' }, file], isError: true, _meta: { trace: 1 } }
  const [before, settings] = [structuredClone(result), settingsWith()]
  const paged = await shown(result, toolNamed(), settings)
  expect(paged).toMatchObject({
    isError: true,
    _meta: { trace: 1 },
    content: [image, { type: 'text' }, { type: 'text' }],
  })
  const { id } = callAfter('Next page', paged)
  expect(firstText(await readWholeResult({ id }, settings))).toBe(`Failed\n[Resource file:///a.log]\n${log}`)
  expect(result).toEqual(before)
})

test('data sent both as text and as structuredContent is paged once, with its outline', async () => {
  const result = { ...saying(JSON.stringify(rows, null, 2)), structuredContent: rows }
  const paged = await shown(result, toolNamed(), settingsWith())
  expect(Object.keys(paged)).toEqual(['content'])
  expect(paged.content).toHaveLength(2)
  expect(lastLine(paged)).toContain('{total,items:[3000 × {id,user:{login}}]}')
  expect(lastLine(paged)).not.toContain('structuredContent')
})

test('a large structuredContent is paged as text after its summary, with every digit', async () => {
  const json = `{"big":9007199254740993,"rows":${JSON.stringify(rows)}}`
  const settings = settingsWith()
  const paged = await shown({ ...saying('3000 rows'), structuredContent: parseJson(json) }, toolNamed(), settings)
  expect(paged).not.toHaveProperty('structuredContent')
  expect(firstText(paged)).toBe('3000 rows')
  expect(firstText(await readWholeResult({ id: callAfter('Next page', paged).id }, settings))).toBe(json)
})

test('structuredContent that says something else than a long text is shown if small, and stored if large', async () => {
  const settings = settingsWith()
  const small = await shown({ ...saying(log), structuredContent: { exitCode: 3 } }, toolNamed(), settings)
  expect(firstText(small)).toBe('{"exitCode":3}')
  const large = await shown({ ...saying(log), structuredContent: rows }, toolNamed(), settings)
  expect(firstText(await readResult({ ...callAfter('structuredContent', large), path: 'total' }, settings))).toBe(
    '3000',
  )
})
