import { countTokens } from '@sluice-mcp/tokens'
import { expect, test } from 'vitest'
import { clientSettings, numbered, previewed } from './fixtures.js'
import * as samples from './samples.js'

const { manual, orders } = samples
const countries = 'country: DE ×810, VN ×90'
const longRow = (number: number) => ({ url: `https://example.com/${'a/'.repeat(200)}`, number, title: `Bug ${number}` })
const folder = (name, depth) => ({
  name,
  type: 'directory',
  children: Array.from({ length: 6 }, (_, at) => (depth ? folder(`${name}-${at}`, depth - 1) : { name: `${at}.ts` })),
})

test.each([
  ['a manual', manual, [/^1:# Part 0$/m, /^\d+:## Draining$/m]],
  ['a log', samples.log, ['ERROR ×300', /^17778:×1 .*switched on/m, /^23001:×1 .*FATAL/m, /^9002:×1 .*user=root/m]],
  ['an access log', samples.accessLog, ['status 200 ×4999, status 503 ×1', /^4001:×1 .* 503 /m]],
  ['a diff', samples.diff, ['60 files, +621 -60', /^src\/$/m, /^466-561:f31\.sql \+90 -1$/m]],
  ['a git log', samples.gitLog, ['200 commits', 'Author: Ann ×150, Bo ×50', '1195:Change 199']],
  [
    'a snapshot',
    samples.snapshot,
    ['shop.example/orders', 'row ×600', '3:searchbox "Find" [ref=e2]', '7:row "Order 0"'],
  ],
  ['a snapshot with nameless rows', samples.snapshot.replace(/row "Order \d+"/g, 'row'), ['7:row [ref=e10] "open"']],
  ['CSV', samples.csv, ['900 rows, CSV, some cells quoted', '1:id,name,country,note', countries, 'id: 0 to 899']],
  ['rows from a shell', samples.textTable, ['2700 rows', 'country: DE ×2430, VN ×270']],
  ['rows from Python', samples.pythonRows, ['array of 900 items', countries, 'null ×450']],
  ['JSON Lines', orders.map((order) => JSON.stringify(order)).join('\n'), ['array of 900 items', countries]],
  [
    'nested JSON',
    JSON.stringify({ next: 'c2', data: { orders } }, null, 2),
    ['1:next: "c2"', '2:data.orders: [900 items]', countries],
  ],
  [
    'long JSON rows',
    JSON.stringify(Array.from({ length: 40 }, (_, at) => longRow(at))),
    ['{url,number,title}', '"Bug 39"'],
  ],
  [
    'a page in JSON',
    JSON.stringify({ ok: true, data: { markdown: manual } }),
    ['data.markdown: a string', '3:# Part 0'],
  ],
  [
    'rows inside an item',
    JSON.stringify({ statements: [{ sql: 'SELECT 1', rows: orders }] }),
    ['3:statements[0].rows: [900 items]', `4:${JSON.stringify(orders[0])}`, countries],
  ],
  [
    'a tree',
    JSON.stringify([folder('app', 3), { name: 'README' }]),
    [/^1:"app" ×6$/m, /^\d+: {2}"app-5" ×6$/m, /^\d+:"README"$/m],
  ],
  [
    'rows with objects, arrays and large numbers',
    JSON.stringify(
      orders.map(({ id }) => ({
        id: id < 450 ? id : 2 ** 60,
        tags: id % 9 ? [] : null,
        owner: id % 9 ? { a: [] } : null,
      })),
    ),
    ['id: 0 to 449; (large number) ×450\n', 'tags: […] ×800, null ×100\n', 'owner: {…} ×800, null ×100\n'],
  ],
  [
    'a log of exit codes',
    numbered(3000, (at) => `10:00:00 INFO job ${at} finished exit=${at === 1234 ? 137 : 0}`),
    ['1:×2999 ', /^1235:×1 .*exit=137$/m],
  ],
  ['a flawed array', `[${'1, '.repeat(9000)}1 2]`, ['Preview of JSON on one line', '1:[1, 1,']],
  ['source code', samples.sourceCode, ['43:export function step1']],
  ['a list of files', samples.fileList, ['2000 paths under /srv/app/', '1501:docs/ ×500', '.ts ×1500']],
  ['XML', samples.xml, ['entry ×900', '3:<entry id="0">']],
  ['YAML', samples.yaml, ['62:service1:']],
  ['one long line', `Start ${'and so on '.repeat(9000)}end.`, ['1:Start and', 'so on end.']],
])('the preview of %s shows its shape in a tenth of its tokens', async (_, text, expected) => {
  const { preview, id } = await previewed(text)
  for (const part of expected) expect(preview).toMatch(part)
  expect(preview).not.toContain('not a heading')
  expect(preview.split('\n').at(-1)).toMatch(new RegExp(`read_result \\{"id":"${id}"\\}.*if safe to repeat`))
  expect(await countTokens(preview)).toBeLessThanOrEqual(Math.min(800, (await countTokens(text)) / 10))
})

test.each([
  ['a page', manual],
  ['a page in JSON', JSON.stringify({ markdown: manual })],
])('a line number in the preview of %s is that of lines and grep', async (_, text) => {
  const { preview, read } = await previewed(text)
  const number = /^(\d+):## Draining/m.exec(preview)?.[1]
  expect(await read({ lines: number })).toBe('## Draining')
  expect(await read({ grep: 'draining' })).toBe(`${number}:## Draining\n[1 line matches]`)
})

test('a preview says how many headings it left out', async () => {
  const { preview } = await previewed(numbered(2000, (at) => `## Part ${at}\n\nSome words about this part.\n`))
  const shown = preview.match(/^\d+:# Part/gm)?.length ?? 0
  expect(preview).toContain(`(${2000 - shown} more headings)`)
})

test('counts of a column are not given for CSV whose cells hold line breaks', async () => {
  const { preview } = await previewed(`${samples.csv}900,"two\nlines",DE,\n`)
  expect(preview).toContain('line breaks in quoted cells')
  expect(preview).not.toContain('×')
})

test('JSON that a rule made a table of is previewed, and given to code, as the tool sent it', async () => {
  const settings = clientSettings('claude-code', { trim: { '*': { json: true } } })
  const { preview, read } = await previewed(JSON.stringify({ orders }, null, 2), settings)
  expect(preview).toContain('1:orders: [900 items]')
  expect(preview).not.toContain('columns')
  expect(await read({ code: 'return json.orders[3].name' })).toBe('Ann 3')
})

test('the pages of printed JSON are compacted, and the original is still there', async () => {
  const printed = JSON.stringify({ orders }, null, 2)
  const { preview, id, read } = await previewed(printed)
  expect(preview).toContain('unless you drop "-trimmed"')
  expect(await read()).toMatch(/^\{"orders":\{"columns":\["id","name","country","note"\],.*The end of/s)
  expect(await read({ id: id.replace('-trimmed', '') })).toContain(printed.slice(0, 20_000))
  expect(await read({ code: 'return JSON.parse(text).orders.length' })).toBe('900')
})

test('a row with too many cells is not counted under the wrong columns', async () => {
  const { preview } = await previewed(`${samples.csv}900,Ann,Lee,DE,gift\n`)
  expect(preview).toContain(`Not counted below: irregular rows ×1\n${countries}\n`)
})

test.each([
  ['JSON', JSON.stringify(orders.map((order) => ({ ...order, country: order.id === 500 ? 'XX' : 'DE' })))],
  ['CSV in JSON', JSON.stringify({ ok: true, csv: samples.csv.replace(/^(500,.*),VN/m, '$1,XX') })],
])('a value that occurs once in a column of %s comes with its line', async (_, text) => {
  const { preview, read } = await previewed(text)
  const number = /^(\d+):country: XX$/m.exec(preview)?.[1]
  expect(await read({ lines: number })).toMatch(/^\D*500,.*XX/)
})

test('a row is never cut inside a key', async () => {
  const wide = (id) => Object.fromEntries([...'abcdefghijk'].map((key) => [`a_rather_long_key_${key}`, id]))
  const { preview } = await previewed(JSON.stringify(orders.map(({ id }) => wide(id))))
  const cutRows = preview.match(/^\d+:\{.*…$/gm) ?? []
  expect(cutRows).not.toEqual([])
  for (const row of cutRows) expect(row).toMatch(/[,\d]…$/)
})

test("a product's page shows its price and all of a short table, and few of its reviews", async () => {
  const facts = numbered(4, (at) => `    - row "Fact ${at}" [ref=f${at}]`)
  const reviews = numbered(
    300,
    (at) => `  - article [ref=a${at}]:\n    - heading "Review ${at}" [level=3] [ref=h${at}]`,
  )
  const { preview } = await previewed(`- main [ref=e1]:
  - heading "Lamp" [level=1] [ref=e2]
  - generic [ref=e3]: $19.99
  - heading "Facts" [level=2] [ref=e4]
  - table [ref=e5]:
${facts}
  - heading "Reviews" [level=2] [ref=e6]
${reviews}`)
  expect(preview).toContain('3:$19.99')
  expect(preview.match(/"Fact \d"/g)).toHaveLength(4)
  expect(preview.match(/"Review \d+"/g)).toHaveLength(2)
})

test('the pages of JSON that is mostly a string are its numbered lines, unless it may be a file', async () => {
  const printed = JSON.stringify({ diff: samples.diff.slice(0, 30_000), files: 60 })
  const { id, read } = await previewed(printed)
  const lines = await read({ lines: '1-' })
  expect(lines).toMatch(/^diff: \(a string, unescaped in the next \d+ lines\)\ndiff --git .*\nfiles: 60$/s)
  expect(await read()).toContain(lines)
  expect(await read({ id: id.replace('-trimmed', '') })).toContain(printed)
  expect(await read({ code: 'return JSON.parse(text).files + json.files' })).toBe('120')
  expect(await (await previewed(`${printed}\n`)).read()).toContain(printed)
})

test("Python's rows are counted whatever their strings hold", async () => {
  const odd = String.raw`{'a': 'it\'s }', 'b': "') ,", 'c': 'x\\', 'd': datetime.date(2026, 1, 2), 'e': [{'f': (1,)}]}`
  const { preview, read } = await previewed(`[${Array(700).fill(odd).join(', ')}]`)
  expect(preview).toContain('array of 700 items')
  expect(await read({ lines: '700' })).toBe(await read({ path: '[699]' }))
})
