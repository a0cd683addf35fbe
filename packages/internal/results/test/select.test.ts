// `lines`, `grep`, `query` and `code`, as a client that gets previews uses them.
import { countTokens } from '@sluice-mcp/tokens'
import fc from 'fast-check'
import { expect, test } from 'vitest'
import { pythonToJson } from '../src/json/python.js'
import { numberedText } from '../src/numbered-text.js'
import { previewed } from './fixtures.js'
import { log, manual, orders, pythonRows } from './samples.js'

test('lines gives ranges, and says what is wrong with others', async () => {
  const { read } = await previewed(log)
  const lines = log.split('\n')
  expect(await read({ lines: '2-3' })).toBe(lines.slice(1, 3).join('\n'))
  expect(await read({ lines: '30000-, 5' })).toBe(`[Lines 5-5]\n${lines[4]}\n[Lines 30000-30000]\n${lines.at(-1)}`)
  expect(await read({ lines: '1-' })).toContain('Next page')
  expect(await read({ lines: '9-3' })).toContain('Write lines like')
  expect(await read({ lines: '40000' })).toContain('has 30000 lines')
})

test('grep gives the total, however many matches it shows', async () => {
  const { read } = await previewed(log)
  const usual = await read({ grep: 'declined' })
  expect(usual).toMatch(/^43:.*\[300 lines match; \d+ shown/s)
  expect(await countTokens(usual)).toBeLessThan(500)
  expect(await countTokens(await read({ grep: 'declined', context: 3 }))).toBeLessThan(1500)
  expect(await read({ grep: 'declined', limit: 0 })).toBe('[300 lines match]')
  expect((await read({ grep: 'declined', limit: 300 })).match(/ERROR/g)).toHaveLength(300)
  expect(await read({ grep: 'declined', lines: '1-1000', limit: 0 })).toBe('[10 lines match]')
  expect(await read({ grep: 'fatal', context: 1 })).toMatch(/^23000-.*\n23001:.*\n23002-.*\n\[1 line matches\]$/)
})

test('grep counts the rows of JSON on one line, and finds an escaped letter', async () => {
  const { read } = await previewed(JSON.stringify({ orders }).replace('Ann 3"', 'Zo\\u00eb"'))
  expect(await read({ grep: '"VN"', limit: 0 })).toBe('[90 lines match]')
  expect(await read({ grep: 'Zoë' })).toMatch(/^5:\{"id":3,/)
})

test('query finds a passage by other forms of its words', async () => {
  const { read } = await previewed(manual)
  const answer = await read({ query: 'how are locks drained?' })
  expect(answer).toMatch(/^\[Lines \d+-\d+\]\n## Draining\n\nTurn the red wheel/)
  expect(answer).not.toContain('valve')
  expect(await countTokens(await read({ query: 'valve' }))).toBeLessThan(1500)
  expect(await read({ query: 'zebra' })).toContain('No passage')
})

test.each([
  ['return json.filter((order) => order.country === "VN").length', '90'],
  ['json[1]', JSON.stringify(orders[1])],
  ['const lines = text.split("}, "); return lines.length', '900'],
  ['lines.filter((line) => !line.includes("return") && !line.includes("console.log(")).length', '900'],
  ['const some = lines.filter((line) => { return /"VN"/.test(line) });\nsome.length;', '90'],
  ['let count = 0; for (const line of lines) count++; console.log(count + 1)', '901'],
  ['```js\nreturn await lines.length\n```', '900'],
  ['return lines[899]', JSON.stringify(orders[899])],
  ['return [typeof call, typeof search, typeof process].join()', 'undefined,undefined,undefined'],
  ['return json.rows.length', expect.stringMatching(/TypeError.*\njson is \[900 × \{id,name,country,note\}\]$/)],
])('code %s', async (code, expected) => {
  expect(await (await previewed(pythonRows)).read({ code })).toEqual(expected)
})

test('code gets every digit, and is told when there is no JSON', async () => {
  const { read } = await previewed(`{"big":9007199254740993,"orders":${JSON.stringify(orders)}}`)
  expect(await read({ code: 'return json.big' })).toBe('9007199254740993')
  expect(await (await previewed(log)).read({ code: 'return json.length' })).toContain('not JSON')
})

test('an item without a key keeps its place in a column', async () => {
  const { read } = await previewed(JSON.stringify({ items: [{ a: 1, e: 2 }, { a: 3 }, { a: 5, e: 6 }], orders }))
  expect(await read({ path: 'items[*].e' })).toBe('[2,null,6]')
})

test.each([
  [String.raw`[(1, 'a\'b\n', None), (2.5e-07,)]`, [[1, "a'b\n", null], [2.5e-7]]],
  [String.raw`{'t': 'True, None: (x)', 'u': '\xe9\U0001f980'}`, { t: 'True, None: (x)', u: 'é🦀' }],
  ["[{'sum': Decimal('1.50'), 'day': datetime.date(2026, 3, 4)}]", [{ sum: 1.5, day: 'datetime.date(2026, 3, 4)' }]],
])("Python's %s is read", (python, value) => {
  expect(JSON.parse(pythonToJson(python) ?? '')).toEqual(value)
})

test('every value of a JSON result is on some line, whatever its shape', () => {
  const word = fc.nat(1e9).map((number) => `w${number}x`)
  const text = fc
    .array(word, { maxLength: 200, size: 'max' })
    .chain((words) => fc.constantFrom(words.join('\n'), words[0] ?? ''))
  const { value } = fc.letrec((tie) => ({
    value: fc.oneof({ maxDepth: 3 }, text, fc.array(tie('value')), fc.dictionary(word, tie('value'), { minKeys: 1 })),
  }))
  const wordsIn = (json: string) => new Set(json.match(/w\d+x/g))
  fc.assert(
    fc.property(fc.array(value), fc.nat(2), fc.nat(), (items, indent, position) => {
      const json = JSON.stringify(items, null, indent)
      const flawed = json.slice(0, position % json.length) + json.slice((position % json.length) + 1)
      for (const stored of [json, flawed]) expect(wordsIn(numberedText(stored).text)).toEqual(wordsIn(stored))
    }),
    { seed: 3, numRuns: 150 },
  )
})
