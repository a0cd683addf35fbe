import { existsSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import { listLiveSessions, runOnce, startSession, waitFor } from '@sluice-mcp/claude-process'
import { script } from '@sluice-mcp/test-kit'
import { expect, onTestFinished, test } from 'vitest'
import { bash, endless, setUp } from '../set-up.js'

const PIXEL = 'iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mNk+M9QDwADhgGAWjR9awAAAABJRU5ErkJggg=='

async function start(more: object = {}) {
  const context = await setUp()
  const session = await startSession({ ...context.options, ...more })
  onTestFinished(() => session.kill())
  return { ...context, session, exists: (name: string) => existsSync(join(context.sandbox.project, name)) }
}

test('each ask gets its own answer and tokens, and disposing ends the process', async () => {
  const { session, env } = await start()
  const usage = { input_tokens: 7, output_tokens: 5, cache_read_input_tokens: 3 }
  const answers = await Promise.all(['One.', 'Two.', 'Three.'].map((text) => session.ask(script({ text, usage }))))
  expect(answers.map(({ text }) => text)).toEqual(['One.', 'Two.', 'Three.'])
  expect(answers[1].usage).toEqual({ inputTokens: 7, outputTokens: 5, cacheReadTokens: 3, cacheWriteTokens: 0 })
  expect(session.state.usage.inputTokens).toBe(21)
  await session[Symbol.asyncDispose]()
  expect(await listLiveSessions({ env })).toEqual([])
})

test('an approval may take its time, and a callback that throws refuses', async () => {
  async function onRequest({ input }) {
    await sleep(50)
    if (input.command === 'touch broken') throw new Error('no terminal')
    return input.command === 'touch yes'
  }
  const { session, exists, options } = await start({ onRequest })
  session.send(script(bash('touch no'), bash('touch broken')))
  await waitFor([session])
  expect(session.state.status).toBe('idle')
  expect(await runOnce(script(bash('touch yes')), { ...options, onRequest })).toMatchObject({ outcome: 'success' })
  expect(['no', 'broken', 'yes'].map(exists)).toEqual([false, false, true])
})

test('with nobody to approve, an ask is denied and does not hang', async () => {
  const { session } = await start()
  expect(await session.ask(script(bash('touch x')))).toMatchObject({ outcome: 'denied', denials: ['Bash touch x'] })
})

test('an abort withdraws the request, a timeout is a result, and the session goes on', async () => {
  const controller = new AbortController()
  const signals: AbortSignal[] = []
  function onRequest(_, { signal }) {
    signals.push(signal)
    controller.abort(new Error('enough'))
    return new Promise(() => {})
  }
  const { session } = await start({ onRequest })
  await expect(session.ask(script(bash('touch x')), { signal: controller.signal })).rejects.toThrow('enough')
  await expect.poll(() => signals[0].aborted).toBe(true)
  expect(await session.ask(script(endless), { timeoutMs: 300 })).toMatchObject({ failure: 'timeout' })
  expect(await session.ask('hi')).toMatchObject({ outcome: 'success', text: 'ok' })
})

test('an ask waits for a subagent, but not for a server that is left running', async () => {
  const { session } = await start({ allowedTools: ['Bash'] })
  const server = bash('tail -f /dev/null', { run_in_background: true })
  expect(await session.ask(script(server, { text: 'Serving.' }))).toMatchObject({ text: 'Serving.' })
  const agent = { tool: 'Agent', input: { description: 'survey', prompt: script({ text: 'a b c', delay: 200 }) } }
  expect(await session.ask(script(agent, { text: 'Over.' }, { text: 'Over.' }))).toMatchObject({ text: 'Over.' })
  expect(session.state.backgroundTasks).toHaveLength(1)
})

test('images reach the model from a file or from bytes', async () => {
  const { session, sandbox, mock } = await start()
  const data = Buffer.from(PIXEL, 'base64')
  writeFileSync(join(sandbox.project, 'shot.PNG'), data)
  await session.ask('What are these?', { images: ['shot.PNG', { data, mediaType: 'image/png' }] })
  expect(JSON.stringify(mock.requests[0].body.messages).match(/"media_type":"image\/png"/g)).toHaveLength(2)
  await expect(session.ask('And this?', { images: ['notes.txt'] })).rejects.toMatchObject({ code: 'BAD_OPTION' })
})

test('/clear does not renew the budget', async () => {
  const { session, mock } = await start({ maxBudgetUsd: 0.5 })
  const costly = { ...bash('ls'), usage: { input_tokens: 100_000 } }
  await session.ask(script(costly))
  await session.ask('/clear')
  expect(await session.ask(script(costly, endless))).toMatchObject({ failure: 'max_budget' })
  const calls = mock.requests.length
  expect(await session.ask('hi')).toMatchObject({ failure: 'max_budget' })
  expect(mock.requests).toHaveLength(calls)
})
