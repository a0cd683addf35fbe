import { setTimeout as sleep } from 'node:timers/promises'
import { expect, test, vi } from 'vitest'
import { runScript, type ScriptOptions } from '../src/run-script.js'
import { fakeHost, textOf } from './fake-host.js'

vi.mock('../src/worker-file.js', async () => (await import('./fake-host.js')).builtWorker)

const patient = { cpuMs: 60_000 }

test.each<[string, ScriptOptions, string]>([
  ['for (;;) try { for (;;); } catch {}', { cpuMs: 100 }, 'CPU limit'],
  ['for (;;) await 0', { cpuMs: 100 }, 'CPU limit'],
  [
    'for (;;) { await call("echo"); for (const end = Date.now() + 20; Date.now() < end; ); }',
    { cpuMs: 100 },
    'CPU limit',
  ],
  ['/(a+)+$/.test("a".repeat(60) + "b")', { cpuMs: 100 }, 'CPU limit'],
  ['"a".repeat(1e7).indexOf("a".repeat(1e5) + "b")', { cpuMs: 300 }, 'CPU limit'],
  ['const kept = []; for (;;) kept.push("x".repeat(1e6) + kept.length)', { ...patient, memoryMb: 32 }, 'Memory limit'],
  ['const kept = []; for (;;) try { kept.push({ a: 1 }) } catch {}', { ...patient, memoryMb: 16 }, 'Memory limit'],
  ['for (;;) try { await call("echo") } catch {}', { calls: 5 }, 'Call limit'],
  ['for (;;) console.log("")', { outputBytes: 100 }, 'Output limit'],
  ['return "é".repeat(60)', { outputBytes: 100 }, 'Output limit'],
  ['await call("hang")', { timeoutMs: 100 }, 'Time limit'],
])('%j with %j ends in "%s", and the next script runs', async (code, options, limit) => {
  const result = await runScript(code, fakeHost(), options)
  expect(result.isError).toBe(true)
  expect(textOf(result)).toMatch(new RegExp(`^Script failed: ${limit}`))
  expect(textOf(await runScript('return 1', fakeHost()))).toBe('1')
})

test('a result too large for the memory is the memory limit, and its call is listed', async () => {
  const host = fakeHost({ huge: async () => ({ content: [{ type: 'text', text: 'x'.repeat(17e6) }] }) })
  const result = await runScript('await call("huge")', host, { ...patient, memoryMb: 16 })
  expect(textOf(result)).toMatch(/Memory limit.*Already ran.*huge/s)
})

test('waiting for a tool is not CPU time', async () => {
  const host = fakeHost({ slow: () => sleep(1500, { structuredContent: 1 }) })
  expect(textOf(await runScript('return await call("slow")', host, { cpuMs: 1000 }))).toBe('1')
})

test('a burst of calls past the limit sends none', async () => {
  const host = fakeHost()
  const result = await runScript('await Promise.all([1, 2, 3].map(() => call("echo")))', host, { calls: 2 })
  expect(textOf(result)).toMatch(/Call limit.*No call ran/s)
  expect(host.sent).toEqual([])
})

test('calls run in parallel up to the limit, and the rest wait their turn', async () => {
  const gate = { open: () => {} }
  const opened = new Promise<void>((resolve) => Object.assign(gate, { open: resolve }))
  const host = fakeHost({ gated: (args) => opened.then(() => ({ structuredContent: args.n })) })
  const code = 'return Promise.all([1, 2, 3, 4, 5].map((n) => call("gated", { n })))'
  const result = runScript(code, host, { parallelCalls: 3 })
  await expect.poll(() => host.sent.length).toBe(3)
  gate.open()
  expect(textOf(await result)).toBe('[1,2,3,4,5]')
})

test('a busy script holds up no other, counts against the script limit, and keeps its logs when cancelled', async () => {
  const host = fakeHost()
  const controller = new AbortController()
  const code = 'console.log("before"); await call("echo"); for (;;);'
  const busy = runScript(code, host, { ...patient, signal: controller.signal })
  await expect.poll(() => host.sent.length).toBe(1)
  expect(textOf(await runScript('return 1', host, { scripts: 2 }))).toBe('1')
  expect(textOf(await runScript('return 1', host, { scripts: 1 }))).toMatch(/Script limit/)
  controller.abort()
  expect(textOf(await busy)).toMatch(/cancelled.*Output:\nbefore$/s)
  expect(textOf(await runScript('return 1', host, { scripts: 1 }))).toBe('1')
})

test("waiting for the user's approval does not use up the time, and such a call is known not to have run", async () => {
  const slow = () => new Promise((resolve) => setTimeout(resolve, 2500, { structuredContent: 1 }))
  const host = { ...fakeHost({ slow }), awaitsApproval: () => true }
  const result = await runScript('call("hang"); await call("slow"); throw new Error("Enough")', host, {
    timeoutMs: 2000,
  })
  expect(textOf(result)).toMatch(/Enough\n\nAlready ran; do not repeat writes \(1\):\nslow \{\}$/)
})
