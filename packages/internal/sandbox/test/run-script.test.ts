import { join } from 'node:path'
import { Client } from '@modelcontextprotocol/sdk/client/index.js'
import { StdioClientTransport } from '@modelcontextprotocol/sdk/client/stdio.js'
import { createSandbox, referenceServers } from '@sluice-mcp/test-kit'
import { expect, onTestFinished, test, vi } from 'vitest'
import { runScript, type ScriptHost } from '../src/run-script.js'
import { fakeHost, textOf } from './fake-host.js'

vi.mock('../src/worker-file.js', async () => (await import('./fake-host.js')).builtWorker)

const run = async (code: string, host: ScriptHost = fakeHost()): Promise<string> => textOf(await runScript(code, host))

test('a script chains calls to a real server, and only what it returns comes back', async () => {
  const sandbox = createSandbox()
  const client = new Client({ name: 'test', version: '1' })
  onTestFinished(() => client.close().finally(sandbox.remove))
  const server = referenceServers.memory(join(sandbox.root, 'memory.jsonl'))
  await client.connect(
    new StdioClientTransport({ ...server, env: { ...sandbox.env, ...server.env }, stderr: 'ignore' }),
  )
  const host: ScriptHost = { ...fakeHost(), call: (name, args) => client.callTool({ name, arguments: args }) }
  const code = `
    for (const name of ['a', 'b', 'c']) await call('create_entities', { entities: [{ name, entityType: 't', observations: [] }] })
    return (await call('read_graph')).entities.map((entity) => entity.name)`
  expect(await runScript(code, host)).toEqual({ content: [{ type: 'text', text: '["a","b","c"]' }] })
})

test.each([
  [
    'console.log("a", 1, { b: [2] }); console.error(new RangeError("c")); return "d"',
    'a 1 {"b":[2]}\nRangeError: c\nd',
  ],
  ['return [new Set([1]), new Map([["a", 2]]), NaN, 2n ** 64n]', '[[1],{"a":2},NaN,18446744073709551616]'],
  ['return (await call("echo", { a: 1 })).a', '1'],
  ['return (await call("text", { text: "[4, 5]" }))[1]', '5'],
  ['return await call("text", { text: "{not\\0 json 😀" })', '{not\0 json 😀'],
  ['return (await search("x"))[0].id', 'found/x'],
  ['try { await call("fail") } catch (error) { return error.message }', 'fail: no such entity'],
  ['const search = 1, call = 2; return search + call // a comment', '3'],
  ['```js\nreturn 1\n```', '1'],
  ['\uFEFF#!/usr/bin/env -S sluice exec\r\nreturn 1\r\n', '1'],
  ['await call("echo")', 'No output: nothing was logged, or returned at the top level. Calls made: 1.'],
  ['async function main() {\n  return (await call("echo", { a: 1 })).a\n}\n\nmain();\n', '1'],
  ['(async () => {\r\n  await call("echo")\r\n\r\n  return 2\r\n})()', '2'],
  ['(async () => {\n  console.log(1)\n})();\n(async () => {\n  console.log(2)\n})()', '1\n2'],
])('%j gives %j', async (code, expected) => {
  expect(await run(code)).toBe(expected)
})

test.each([
  ['async function main() {\n  (await call("echo")).a.b\n}\nmain()', /at line 2: TypeError.*Already ran/s],
  ['JSON.parse(await call("text", { text: "[1]" }))', /parses JSON already/],
  ['btoa("a")', /'btoa' is not defined. A script has plain JavaScript/],
])('the usual mistake %j is explained', async (code, explanation) => {
  expect(await run(code)).toMatch(explanation)
})

test('a result that is not all text arrives as its content blocks', async () => {
  const host = fakeHost({ shot: async () => ({ content: [{ type: 'image', data: 'AAAA', mimeType: 'image/png' }] }) })
  expect(await run('return (await call("shot"))[0].data', host)).toBe('AAAA')
})

test('nothing of the host, or of an earlier script, can be reached', async () => {
  await run('globalThis.left = 1; Object.prototype.polluted = 1')
  const probes = 'left, ({}).polluted, process, require, fetch, std, os, WebAssembly'.split(', ')
  expect(await run(`return [${probes.map((name) => `typeof ${name}`)}].join()`)).toMatch(/^(undefined,?){8}$/)
  expect(await run('return call.constructor("return typeof process")()')).toBe('undefined')
  expect(await run('await import("node:fs")')).toMatch(/could not load module.*no modules/)
})

test.each([
  ['\n\nlet = = 1', /^Script failed at line 3: SyntaxError/],
  ['if (true) {\n  1\n', /^Script failed at line 2: SyntaxError/],
  ['import fs from "fs"', /^Script failed at line 1: SyntaxError.*no modules/],
  ['```js\nconst a = null\na.b\n```', /^Script failed at line 3: TypeError/],
  ['await call("echo")\nawait call("fail")', /^Script failed at line 2: Error: fail: no such entity/],
  ['\nconst f = () => f() + 1\nf()', /^Script failed at line 2: InternalError: stack overflow/],
  ['JSON.parse("[".repeat(1e6))', /stack overflow/],
  ['await new Promise(() => {})', /a promise that nothing will ever settle/],
  ['return [call("echo")]', /Add `await`/],
  ['await call("echo", [1])', /Use call\("server\/tool"/],
  ['throw { code: 7 }', /^Script failed: \{"code":7\}/],
  ['const a = {}; a.a = a; throw a', /cannot be shown/],
])('%j fails with %s', async (code, expected) => {
  const result = await runScript(code, fakeHost())
  expect(result.isError).toBe(true)
  expect(textOf(result)).toMatch(expected)
})

test('an error says what became of each call that was sent, and cancels those in flight', async () => {
  const host = fakeHost()
  const code = `console.log('started')
    await call('echo', { n: 1 })
    await Promise.allSettled([call('fail'), call('crash'), call('denied')])
    await Promise.all([call('hang', { n: 2 }), call('denied')])`
  expect((await run(code, host)).split('\n\n')).toEqual([
    'Script failed at line 4: Error: denied: not in scope',
    'Already ran; do not repeat writes (1):\necho {"n":1}',
    'Ran and reported an error (1):\nfail {}',
    'Got no result; may or may not have run (1):\ncrash {}',
    'Cancelled in flight; may or may not have run (1):\nhang {"n":2}',
    'Output:\nstarted',
  ])
  expect(host.sent.filter(({ signal }) => signal.aborted).map(({ tool }) => tool)).toEqual(['hang'])
})

test('calls that were not awaited still run to their end', async () => {
  const host = fakeHost()
  const code = '[1, 2].forEach(async (n) => { await call("echo", { n }); await call("text", { n }) }); return "ok"'
  expect(await run(code, host)).toBe('ok')
  expect(host.sent.map(({ tool }) => tool)).toEqual(['echo', 'echo', 'text', 'text'])
})

test('the failure of a call that was not awaited is never silent', async () => {
  expect(await run('\ncall("fail"); return "ok"')).toMatch(
    /^Script failed at line 2: A call that was not awaited failed/,
  )
  expect(await run('call("fail").catch(() => {}); return "ok"')).toBe(
    'ok\nFailed calls whose error the script never read: 1. The first: fail: no such entity',
  )
})

const FAILS = 'async () => { (await call("echo")).a.b }'

test.each([
  `[1].forEach(${FAILS}); return "ok"`,
  `new Set([1]).forEach(${FAILS}); await call("echo"); await call("echo"); return "ok"`,
  `[1].map(${FAILS}); return "ok"`,
  `const step = ${FAILS}\nif (true) step()\nreturn "ok"`,
  `const step = ${FAILS};step();step();return "ok"`,
  `// Do it\n(${FAILS})();`,
  `const go = ${FAILS}\n// Run it\ngo().then(console.log) // Done`,
  `const kept = [0, 1].map((n) => n && (${FAILS})()); return "ok"`,
  `const step = ${FAILS}\n;[1].forEach((n) => { n && void step() }); return "ok"`,
  'call("echo").then((value) => value.a.b); return "ok"',
  `new Promise((resolve, reject) => (${FAILS})().then(resolve, reject)); return "ok"`,
  '(async function next(n) { const value = await call("echo"); if (n) value.a.b; next(1) })(0)',
  'class Job { async #go() { (await call("echo")).a.b } run() { this.#go() } }\nnew Job().run()',
  `Promise.all([1].map(${FAILS})); return "ok"`,
  '"use strict"; { step(); async function step() { await call("echo"); this.a } } return "ok"',
  'const job = { async run() { (await call("echo")).a.b } }; job.run(); return "ok"',
  'class Job { async run() { (await call("echo")).a.b } }\nnew Job().run()',
  'class Job { static async run() { (await call("echo")).a.b } }\nJob.run()',
])('an error in a function that is not awaited fails the script: %s', async (code) => {
  expect(await run(code)).toMatch(/^Script failed at line \d: .*TypeError/)
})

test.each([
  'async function main() { return "ok" }\n// Run it\nawait main();',
  'main()\nasync function main() { return "ok" }',
  '(async () => { return "ok" })()',
  'const go = async () => word\nconst word = "ok"\ngo().catch(console.error)',
  'const go = async () => { return "ok" }\n(async () => go())()',
  'const calls = {}; ["a"].forEach((id) => (calls[id] = call("fail"))); await Promise.allSettled([calls.a]); return "ok"',
  'const first = call("fail"); await call("echo"); await call("echo"); try { await first } catch { return "ok" }',
  'let once; const get = () => (once ??= call("fail")); get(); return get().catch(() => "ok")',
  'const calls = [call("fail"), call("fail")]; calls.reverse(); return Promise.all(calls).catch(() => "ok")',
  'const main = async (word) => word\nmain("ok")',
  'const ok = async () => {}; return ok.name',
  'async function first(word)\n{ return arguments[0] }\nreturn first("ok")',
  'class A { word() { return "ok" } } class B extends A { async ["word"]() { return super.word() } } return new B().word()',
  'class Own extends Promise {} try { await Own.resolve().then(() => call("fail")) } catch { return "ok" }',
  'return await Promise.any([call("fail"), call("echo").then(() => "ok")])',
  'const [{ status }] = await Promise.allSettled([null].map(async ({ id }) => id)); return status && "ok"',
  'async function* words() { yield await call("echo").then(() => "ok") }\nfor await (const word of words()) return word',
  'class Job { #word = "ok"; async run() { return this.#word } }\nreturn new Job().run()',
  'call("fail").catch(() => {}); return "ok"',
  'async function main() { try { await call("fail") } catch {} console.log("ok") }\nmain().catch(console.error)',
])('this script succeeds: %s', async (code) => {
  const result = await runScript(code, fakeHost())
  expect([textOf(result).split('\n')[0], result.isError]).toEqual(['ok', undefined])
})

test("a helper's last call with arguments adds nothing to the output", async () => {
  expect(await run('const save = (note) => call("echo", { note })\nconsole.log("ok")\nawait save("x")')).toBe('ok')
})

test('cancelling stops the script and its calls', async () => {
  const host = fakeHost()
  const controller = new AbortController()
  const result = runScript('try { await call("hang") } finally { call("echo") }', host, { signal: controller.signal })
  await expect.poll(() => host.sent.length).toBe(1)
  controller.abort()
  expect(textOf(await result)).toMatch(/cancelled.*may or may not have run \(1\):\nhang/s)
  expect(host.sent.map(({ signal }) => signal.aborted)).toEqual([true])
  expect(textOf(await runScript('call("echo")', host, { signal: controller.signal }))).toMatch(/No call ran/)
})
