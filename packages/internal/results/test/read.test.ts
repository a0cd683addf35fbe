import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { readResult, readWholeResult, saveResult } from '../src/index.js'
import { selectPath } from '../src/json/path.js'
import {
  allPages,
  callAfter,
  firstText,
  lastLine,
  numbered,
  saying,
  settingsWith,
  shown,
  stored,
  toolNamed,
} from './fixtures.js'

const lines = numbered(3000, (at) => `line ${at} ${at % 1000 === 500 ? 'ERROR f(x) failed' : 'fine'}`)
const items = Array.from({ length: 2000 }, (_, id) => ({ id, name: `item ${id}` }))
const json = `{"big": 9007199254740993, "a.b": {"c/d": 1.10}, "items": ${JSON.stringify(items, null, 2)}}`

test('a request that cannot be met says why', async () => {
  const settings = settingsWith()
  const id = await stored(lines, settings)
  for (const [request, reason] of [
    [{ id: '../../secret' }, 'not a result id'],
    [{ id: `r${'1'.repeat(29)}` }, 'has expired'],
    [{ id, offset: -1 }, 'whole number'],
    [{ id, offset: 1e9 }, `has ${lines.length} characters`],
    [{ id, path: 'a' }, 'not a JSON'],
    [{ id, grep: 'a'.repeat(1001) }, 'at most 1000'],
  ] as const) {
    expect(await readResult(request, settings)).toMatchObject({
      isError: true,
      content: [{ text: expect.stringContaining(reason) }],
    })
  }
})

test('an offset in the middle of a character starts the page at that character', async () => {
  const settings = settingsWith()
  const page = await readResult({ id: await stored('🦀'.repeat(100), settings), offset: 197 }, settings)
  expect([firstText(page), lastLine(page)]).toEqual(['🦀🦀', expect.stringContaining('196-200')])
})

test.each([
  ['after a byte order mark', saying(`\ufeff${json}`), 'items[7].name'],
  ['after a title', saying(`Found 2,000:\r\n\r\n${json}\r\n`), 'items[7].name'],
  ['in a resource', { content: [{ type: 'resource', resource: { uri: 'db:a', text: json } }] }, 'items[7].name'],
  [
    'in many blocks',
    { content: items.flatMap((item) => saying(JSON.stringify(item, null, 2)).content ?? []) },
    '[7].name',
  ],
])('JSON %s has an outline and paths', async (_, result, path) => {
  const settings = settingsWith()
  const paged = await shown(result, toolNamed(), settings)
  expect(lastLine(paged)).toContain('[2000 × {id,name}]')
  expect(firstText(await readResult({ id: callAfter('Next page', paged).id, path }, settings))).toBe('item 7')
})

describe('grep', () => {
  test('gives the matching lines in any case, with context and offsets', async () => {
    const settings = settingsWith()
    const text = firstText(await readResult({ id: await stored(lines, settings), grep: '^line \\d+ error' }, settings))
    const offset = lines.indexOf('line 498')
    const around =
      '499-line 498 fine\n500-line 499 fine\n501:line 500 ERROR f(x) failed\n502-line 501 fine\n503-line 502 fine'
    expect(text.startsWith(`[offset ${offset}]\n${around}\n[offset `)).toBe(true)
    expect(text.match(/ERROR/g)).toHaveLength(3)
  })

  test.each(['f(x', 'f(x) failed', '.*ERROR.*', '(?i)error|absent'])('finds %s', async (grep) => {
    const settings = settingsWith()
    const result = await readResult({ id: await stored(lines, settings), grep }, settings)
    expect(firstText(result).match(/ERROR/g)).toHaveLength(3)
  })

  test('finds every match in one huge line', async () => {
    const settings = settingsWith()
    const text = `${'-'.repeat(2 ** 21 - 3)}needle1${'-'.repeat(2 ** 21)}needle2`
    const found = firstText(await readResult({ id: await stored(text, settings), grep: 'needle\\d' }, settings))
    expect(found.match(/needle\d/g)).toEqual(['needle1', 'needle2'])
    expect(found.length).toBeLessThan(1400)
  })

  test('goes on from where a full answer stopped, and misses no match', async () => {
    const settings = settingsWith({ maxResultTokens: 2000 })
    const answers = [await readResult({ id: await stored(lines, settings), grep: '0 ' }, settings)]
    for (const answer of answers) {
      if (lastLine(answer).includes('More matches'))
        answers.push(await readResult(callAfter('More matches', answer), settings))
    }
    expect(answers.length).toBeGreaterThan(2)
    expect(
      new Set(
        answers
          .map(firstText)
          .join('\n')
          .match(/^\d+:line \d*0 /gm),
      ).size,
    ).toBe(300)
  })

  test('numbers, counts and offsets are those of a plain search of each line, with any line ends and ranges', async () => {
    const settings = settingsWith()
    const line = fc.constantFrom('', 'ok', 'ok 1', 'no', ' ')
    const search = fc.record({
      all: fc.array(line, { minLength: 8, maxLength: 12 }),
      lineBreak: fc.constantFrom('\n', '\r\n'),
      grep: fc.constantFrom('^$', '^(?!ok)', 'ok$', '^\\s*$'),
      ranges: fc.constantFrom(undefined, '2-4', '1,5-'),
    })
    const isWithin = { '2-4': (number) => number >= 2 && number <= 4, '1,5-': (number) => number === 1 || number >= 5 }
    const property = fc.asyncProperty(search, async ({ all, lineBreak, grep, ranges }) => {
      const text = all.join(lineBreak) + lineBreak
      const id = await saveResult(text, settings)
      const answer = await readResult({ id, grep, lines: ranges, context: 1 }, settings)
      const numbers = all.map((_, at) => at + 1).filter((number) => !ranges || isWithin[ranges](number))
      const matching = numbers.filter((number) => new RegExp(grep).test(all[number - 1]))
      const shown = [...firstText(answer).matchAll(/^(\d+)([:-])(.*)/gm)]
      expect(shown.filter(([, , mark]) => mark === ':').map(([, number]) => Number(number))).toEqual(matching)
      for (const [, number, , content] of shown) expect(content.trim()).toBe(all[number - 1].trim())
      for (const [, offset, number] of firstText(answer).matchAll(/\[offset (\d+)\]\n(\d+)/g)) {
        expect(text.slice(0, Number(offset)).split('\n')).toHaveLength(Number(number))
      }
      expect(lastLine(answer)).toContain(`${matching.length} line`)
    })
    await fc.assert(property, { seed: 5, numRuns: 20 })
  })

  test('finds a carriage return when it is asked for', async () => {
    const settings = settingsWith()
    const answer = await readResult({ id: await saveResult('a\r\nb\n', settings), grep: '\\r$' }, settings)
    expect(lastLine(answer)).toBe('[1 line matches]')
  })

  test('a pattern that backtracks for ever is stopped, and holds up no other read', async () => {
    const settings = settingsWith()
    const id = await stored(`${'a'.repeat(500)}!`, settings)
    const slow = readResult({ id, grep: '(a+)+$' }, settings)
    expect(firstText(await Promise.race([slow, readResult({ id, grep: 'b' }, settings)]))).toContain('No matches')
    expect(await slow).toMatchObject({ isError: true, content: [{ text: expect.stringContaining('too slow') }] })
  })
})

describe('path', () => {
  test.each([
    ['big', '9007199254740993'],
    ['items[3]', '{"id":3,"name":"item 3"}'],
    ['$.items[-1].id', '1999'],
    ['.items.3.name', 'item 3'],
    ['items[1:3].id', '[1,2]'],
    ['items[-2:].id', '[1998,1999]'],
    ['["a.b"].*', '[1.10]'],
    ['/a.b/c~1d', '1.10'],
  ])('%s gives %s', async (path, expected) => {
    const settings = settingsWith()
    expect(await readResult({ id: await stored(json, settings), path }, settings)).toEqual(saying(expected))
  })

  test.each([
    ['items[0].nmae', '{id,name}'],
    ['items[2000]', '[2000 × {id,name}]'],
    ['items[?(@.id)]', 'Write a path like'],
  ])('%s is answered with what would work', async (path, help) => {
    const settings = settingsWith()
    const result = await readResult({ id: await stored(json, settings), path }, settings)
    expect([result.isError, firstText(result)]).toEqual([true, expect.stringContaining(help)])
  })

  test('a large part is paged, can be searched, and comes whole without a budget', async () => {
    const settings = settingsWith({ maxResultTokens: 1000 })
    const request = { id: await stored(json, settings), path: 'items[*].name' }
    const names = JSON.stringify(items.map(({ name }) => name))
    expect((await allPages(await readResult(request, settings), settings)).map(firstText).join('')).toBe(names)
    expect(firstText(await readResult({ ...request, grep: 'item 1234' }, settings))).toContain('1235:"item 1234"')
    expect(await readWholeResult(request, settings)).toEqual(saying(names))
  })

  test('follows the original when the pages show columns and rows', async () => {
    const settings = settingsWith({ trim: { '*': { json: true } }, maxResultTokens: 1000 })
    const { id } = callAfter('Next page', await shown(saying(json), toolNamed(), settings))
    expect(firstText(await readResult({ id, path: 'items[7].name' }, settings))).toBe('item 7')
  })

  test('selects what JavaScript would, for any key and value', () => {
    fc.assert(
      fc.property(fc.dictionary(fc.string(), fc.jsonValue()), fc.nat(2), (object, indent) => {
        for (const [key, value] of Object.entries(object)) {
          const selected = selectPath(JSON.stringify([0, object], null, indent), `[1][${JSON.stringify(key)}]`)
          expect('json' in selected && JSON.stringify(JSON.parse(selected.json))).toBe(JSON.stringify(value))
        }
      }),
      { seed: 3 },
    )
  })
})
