import fc from 'fast-check'
import { expect, test, vi } from 'vitest'
import { runScript } from '../src/run-script.js'
import { parsesWithoutLoss } from '../src/worker/numbers.js'
import { fakeHost, textOf } from './fake-host.js'

vi.mock('../src/worker-file.js', async () => (await import('./fake-host.js')).builtWorker)

const run = async (code: string): Promise<string> => textOf(await runScript(code, fakeHost()))
const EXACT =
  '{"id":9007199254740993,"ratio":0.12345678901234567890123,"huge":[1e400,1e-400],"note":"9007199254740993"}'

test.each([
  '{"a":1.0,"b":1.10,"c":1E3}',
  '[0.30000000000000004,9007199254740991,1e300]',
  '["9007199254740993"]',
  '42\n',
])('%j parses without loss', (text) => expect(parsesWithoutLoss(text)).toBe(true))

test.each(['[9007199254740993]', '[-9007199254740992]', '[1e400]', '[1e-400]', '[0.10000000000000000001]', '1.10', ''])(
  '%j stays text',
  (text) => expect(parsesWithoutLoss(text)).toBe(false),
)

test('the JSON of any double below 2^53 parses without loss', () => {
  const doubles = fc.array(fc.double({ noNaN: true, min: Number.MIN_SAFE_INTEGER, max: Number.MAX_SAFE_INTEGER }))
  fc.assert(
    fc.property(doubles, (values) => parsesWithoutLoss(JSON.stringify(values))),
    { seed: 1, numRuns: 1000 },
  )
})

test('numbers in structuredContent keep every digit when copied, passed on, stringified and returned', async () => {
  const host = fakeHost()
  const code = `const value = { ...(await call('structured', { json: ${JSON.stringify(EXACT)} })) }
    await call('echo', value)
    console.log(JSON.stringify(value))
    console.log(typeof value.id, value.id + 1n, \`\${value.ratio}\`, value.ratio < 1)
    return value`
  expect(textOf(await runScript(code, host))).toBe(
    `${EXACT}\nbigint 9007199254740994 0.12345678901234567890123 true\n${EXACT}`,
  )
  expect(host.sent[1]?.args).toBe(EXACT)
})

test("text with such numbers stays text, and the script's own JSON.parse keeps them", async () => {
  const code = `const text = await call('text', { text: ${JSON.stringify(EXACT)} }); console.log(typeof text); return JSON.parse(text)`
  expect(await run(code)).toBe(`string\n${EXACT}`)
  expect(await run('return JSON.parse("[1, 9007199254740993]", (k, v) => k ? typeof v : v)')).toBe(
    '["number","bigint"]',
  )
})

test.each([
  ['{ id: 9007199254740993 }', /"id" is past 2\^53.*BigInt/],
  ['{ count: 0 / 0 }', /"count" is NaN/],
])('the arguments %s are refused, not changed', async (args, expected) => {
  const text = await run(`await call('echo', ${args})`)
  expect(text).toMatch(expected)
  expect(text).toMatch(/No call ran/)
})

test('any JSON passes through a script unchanged', async () => {
  const leaf = fc.oneof(fc.string({ unit: 'binary' }), fc.integer(), fc.double({ noNaN: true, min: -1e9, max: 1e9 }))
  const member = fc.oneof(
    leaf.map((value) => JSON.stringify(value)),
    fc.bigInt().map(String),
  )
  await fc.assert(
    fc.asyncProperty(fc.array(member, { size: 'medium' }), async (members) => {
      const json = `{"list":[${members}]}`
      expect(await run(`return call('echo', await call('structured', { json: ${JSON.stringify(json)} }))`)).toBe(json)
    }),
    { seed: 1, numRuns: 30 },
  )
})
