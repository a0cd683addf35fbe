// A model answers from a preview's counts, so they must be true of text as programs really print it.

import { execFileSync } from 'node:child_process'
import { createSandbox } from '@sluice-mcp/test-kit'
import fc from 'fast-check'
import { expect, onTestFinished, test } from 'vitest'
import { formatsFor } from '../src/preview/cells.js'
import { fingerprint, wordsOf } from '../src/preview/line-words.js'
import { numbered, previewed } from './fixtures.js'

/** 2,000 lines, of which 20 are rare. */
const lines = (line) => numbered(2000, (at) => line(at % 100 === 7, at))
const labels = { namespace: 'production', note: 'the same in every line '.repeat(15) }
const coloured = (colour, word) => `\x1b[${colour}m${word}\x1b[0m`
const state = (rare) => (rare ? 'failed' : 'paid')
const states = 'paid ×1980, failed ×20'

test.each([
  [
    'coloured levels',
    lines((rare, at) => `10:00:00 ${rare ? coloured(31, 'ERROR') : coloured(32, 'INFO')} job ${at} ended`),
    ['INFO ×1980, ERROR ×20', '8:×20 ERROR job 7 ended'],
  ],
  [
    'levels as a letter',
    lines((rare, at) => `${rare ? 'E' : 'I'}0304 10:00:00.100000 1 controller.go:114] sync pod ${at}`),
    ['INFO ×1980, ERROR ×20'],
  ],
  [
    'a status before its method',
    lines((rare, at) => `[GIN] 2026/03/04 - 10:00:00 | ${rare ? 500 : 200} | ${at}ms | ::1 | GET "/p/${at}"`),
    ['status 200 ×1980, status 500 ×20'],
  ],
  [
    'two exit codes among other lines',
    lines(
      (_, at) =>
        `10:00:00 INFO worker ${at} ${{ 333: 'exited with code 0', 777: 'exited with code 137' }[at] ?? 'is up'}`,
    ),
    [/^334:×1 .* code 0$/m, /^778:×1 .* code 137$/m],
  ],
  [
    'Chinese messages',
    lines((rare, at) => `10:00:00 INFO 订单${at}${rare ? '支付失败' : '已发货'}`),
    ['1:×1980 ', '8:×20 INFO 订单7支付失败'],
  ],
  [
    'long records that differ at their end',
    lines((rare, id) => JSON.stringify({ level: 30, id, labels, res: { statusCode: rare ? 500 : 200 } })),
    ['status 200 ×1980, status 500 ×20', /^8:×20 ….*"statusCode":500/m],
  ],
  [
    'long lines that differ in a late word',
    lines((rare, at) => `10:00:00 INFO ${labels.note} order ${at} ${rare ? 'lost' : 'sent'}`),
    [/^1:×1980 ….* sent$/m, /^8:×20 ….*order 7 lost$/m],
  ],
  [
    'psql with empty last cells',
    ` id | state | paid_at \n---+---+---\n${lines((rare, at) => ` ${at} | ${state(rare)} | ${rare ? '' : 'today'}`)}`,
    [`state: ${states}`, 'paid_at: today ×1980, "" ×20'],
  ],
  [
    'sqlite3 with empty first and last cells',
    `note|state|title|paid_at\n${lines((rare, at) => `${rare ? at : ''}|${state(rare)}|Order ${at}|${rare ? 'today' : ''}`)}`,
    [`state: ${states}`],
  ],
  [
    'a quote inside a cell',
    `id\tname\tstate\n${lines((rare, at) => `${at}\t${rare ? '27" monitor' : 'Cable'}\t${state(rare)}`)}`,
    ['2000 rows, tab-separated (', `state: ${states}`],
  ],
  [
    'CSV without a header',
    lines((rare, at) => `user${at},Paris,${state(rare)}`),
    ['2000 rows, CSV, no header', `column 3: ${states}`],
  ],
  [
    'a header that is also a value',
    `cid,name,type\n${lines((_, at) => `${at},${at % 3 ? `field_${at}` : 'name'},text`)}`,
    ['2000 rows, CSV (', 'type: text ×2000'],
  ],
  [
    'null and a string that says so',
    JSON.stringify(Array.from({ length: 2000 }, (_, id) => ({ id, note: id % 4 ? null : 'null' }))),
    ['note: null ×1500, "null" ×500'],
  ],
  ['matches in files', lines((_, at) => `src/part${at % 9}/a.ts:${at}: run()`), ['2000 matches in files under src/']],
  [
    'levels in lower case, and others in the messages',
    lines((rare, at) => `10:00:00 [${rare ? 'error' : 'info'}] job ${at} set its log to DEBUG`),
    ['info ×1980, error ×20'],
  ],
  ["Java's levels", lines((rare, at) => `${rare ? 'SEVERE' : 'INFO'}: job ${at}`), ['INFO ×1980, SEVERE ×20']],
  [
    "Python's JSON with NaN",
    lines((rare, id) => `{"id": ${id}, "sum": ${rare ? 'NaN' : 1}, "note": "a, NaN]", "state": "${state(rare)}"}`),
    [`state: ${states}`, 'sum: 1 ×1980, NaN ×20', 'note: a, NaN] ×2000'],
  ],
  [
    "Python's rows with numbers as keys, and -inf",
    `[${lines((rare) => `{'by': {1: 2, -3: 4}, 'least': ${rare ? '-inf' : 0}, 'state': '${state(rare)}'}`).replaceAll('\n', ', ')}]`,
    [`state: ${states}`, 'by.-3: 4 ×2000'],
  ],
  [
    'files at the top, names with spaces, and a heading',
    `Found these:\n${lines((rare, at) => (rare ? `top${at}.md` : `docs/${at % 10 ? at : 'a b c d e'}.pdf`))}`,
    ['2000 paths, by folder, and 1 more without a path', '.pdf ×1980, .md ×20'],
  ],
  [
    "git's status letters",
    lines((rare, at) => (rare ? `R  old/${at}.ts -> src/${at}.ts` : ` ${at % 2 ? 'M' : 'D'} src/${at}.ts`)),
    ['2000 paths under src/', 'D ×1000, M ×980, R ×20'],
  ],
  [
    'records that open with a hash',
    lines((_, at) => `c0ffee${at}\nAuthor: Ann\nSubject: Change ${at}\n`),
    ['2000 records', '1:c0ffee0\n2:Author: Ann\n3:Subject: Change 0\n5:Change 1\n'],
  ],
  [
    'records with a late field',
    lines((rare, at) => `Package: p${at}\nSize: 1\n${rare ? ' more\n'.repeat(9) : ''}State: ${state(rare)}\n`),
    [`State: ${states}\n`],
  ],
  [
    'two tables',
    `| id | state |\n|--|--|\n${lines((rare, at) => `| ${at} | ${state(rare)} |`)}\n\n| id | sum |\n|--|--|\n| 1 | 2 |`,
    ['2000 rows, pipe-separated, up to line 2002; more follows', `state: ${states}\n`, '2004:| id | sum |'],
  ],
  [
    'diff -r with a binary and a lone file',
    `--- o/a.py\n+++ n/a.py\n@@ -0,0 +1,2000 @@\n${lines((_, at) => `+line number ${at} of the file`)}
Binary files o/b.png and n/b.png differ\nOnly in o: c.py\ndiff --cc d.py\n--- a/d.py\n+++ b/d.py\n@@@ -1 -1 +1 @@@\n++x`,
    ['a diff of 4 files', '1-2003:a.py +2000\n', ':b.png Binary', ':c.py only on this side', ':d.py merged'],
  ],
])('the counts are right for %s', async (_, text, expected) => {
  const { preview } = await previewed(text)
  for (const part of expected) expect(preview).toMatch(part)
})

test('versions get no range of decimals', async () => {
  const { preview } = await previewed(`id,python\n${lines((_, at) => `${at},3.${at % 14}`)}`)
  expect(preview).not.toMatch(/python: \S+ to/)
})

test('statements that end in a semicolon are no table', async () => {
  const { preview } = await previewed(lines((_, at) => `declare const limit${at}: number;`))
  expect(preview).not.toContain('rows')
})

test('what C tells its preprocessor is no heading', async () => {
  const { preview } = await previewed(lines((_, at) => `#ifndef A_${at}\n# define A_${at} 1\n#endif`))
  expect(preview).not.toContain('a page')
})

test('code never gets only some of the records, when a warning stands between them', async () => {
  const { read } = await previewed(lines((_, id) => (id === 1990 ? 'warning: retry' : `{"id":${id},"state":"paid"}`)))
  expect(await read({ code: 'json.length' })).toContain('json is null')
})

test("code reads Python's JSON with NaN", async () => {
  const { read } = await previewed(lines((rare, id) => `{"id": ${id}, "sum": ${rare ? '-Infinity' : 1}}`))
  expect(await read({ code: 'json.filter(({ sum }) => sum !== 1).length' })).toBe('20')
})

test('grep finds a member as indented JSON writes it', async () => {
  const items = Array.from({ length: 2000 }, (_, id) => ({ id, state: state(id % 100 === 7) }))
  const { read } = await previewed(JSON.stringify(items, null, 2))
  expect(await read({ grep: '"state": "failed"', limit: 0 })).toBe('[20 lines match]')
})

test('numbers whose dot may group thousands get no range', async () => {
  const { preview } = await previewed(`Nr;Betrag\n${lines((rare, at) => `${at};${rare ? '1.250' : at % 900}`)}`)
  expect(preview).toContain('Nr: 0 to 1999')
  expect(preview).not.toMatch(/Betrag: \S+ to/)
})

test.each([
  ['a.b/c', String.raw`a.b\/c`],
  ['a<b & c', String.raw`a\u003cb \u0026 c`],
  ['😀é', String.raw`\ud83d\ude00\u00E9`],
])('grep finds %s in JSON that escapes it', async (grep, escaped) => {
  const { read } = await previewed(lines((_, at) => `{"id":${at},"text":"${escaped}"}`))
  expect(await read({ grep, limit: 0 })).toBe('[2000 lines match]')
})

test('a line of JSON keeps the escapes that it needs', async () => {
  const item = String.raw`{"text":"\u0022 \u005c \u000a \\u00e9 \\/ \ud83d"}`
  const { read } = await previewed(lines(() => item))
  expect(JSON.parse(await read({ lines: '5' }))).toEqual(JSON.parse(item))
})

test.each(['core.quotePath=true', 'core.quotePath=false', 'diff.mnemonicPrefix=true', 'diff.noprefix=true'])(
  'a diff from git with %s names its files',
  async (setting) => {
    const { project, env, write, remove } = createSandbox()
    onTestFinished(remove)
    const git = (...args) => execFileSync('git', ['-c', setting, ...args], { cwd: project, env, encoding: 'utf8' })
    const names = ['docs/résumé.md', 'docs/plan b/отчёт.txt', 'app.js']
    git('init', '-q')
    for (const name of [...names, 'old.txt']) write(`project/${name}`, `${name}\n`)
    git('add', '.')
    const before = git('write-tree').trim()
    for (const name of names) write(`project/${name}`, `${lines((_, at) => `line ${at}`)}\n`)
    git('mv', 'old.txt', 'née.txt')
    const { preview } = await previewed(git('diff', before))
    expect(preview).toContain('a diff of 4 files')
    expect(preview).toMatch(/^\.\/\n[\d-]+:app\.js \+2000 -1$/m)
    expect(preview).toMatch(/^docs\/\n[\d-]+:résumé\.md \+2000 -1$/m)
    expect(preview).toMatch(/^docs\/plan b\/\n[\d-]+:отчёт\.txt \+2000 -1$/m)
    expect(preview).toMatch(/:née\.txt rename$/m)
    expect((await previewed(git('diff', before, 'app.js').repeat(3))).preview).toContain('3 diffs of 1 file,')
  },
)

const textOf = (characters) => fc.string({ unit: fc.constantFrom(...characters), maxLength: 12 })

test('cells that are written as CSV are read back', () => {
  const csv = formatsFor([]).find(({ name }) => name === 'CSV')
  const written = (cell) => (/^ *"|,/.test(cell) ? `"${cell.replaceAll('"', '""')}"` : cell)
  const property = fc.property(fc.array(textOf('a ,"'), { minLength: 1 }), (cells) => {
    const line = cells.map(written).join(',')
    expect(csv.cellsOf(line)).toEqual(cells)
    expect(csv.endsInsideQuotes(line)).toBe(false)
  })
  fc.assert(property, { seed: 1, numRuns: 1000 })
})

test("a line's fingerprint goes by its words alone", () => {
  const property = fc.property(textOf(['a', 'é', '订', 'ก', '😀', '7', ' ', '/', ':']), (line) => {
    const words = wordsOf(line).map(([word]) => word)
    expect(fingerprint(line)).toBe(fingerprint(words.join(' ')))
  })
  fc.assert(property, { seed: 1, numRuns: 1000 })
})
