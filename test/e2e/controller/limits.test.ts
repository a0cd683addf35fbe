import { script } from '@sluice-mcp/test-kit'
import { expect, test } from 'vitest'
import { costly, endless, rig } from './rig.js'

test('refused tools and the budget carry over to a resume and a fork, also after a restart and /clear', async () => {
  const { spawn, say, client, connect, sandbox, mock } = await rig()
  const read = script({ tool: 'Read', input: { file_path: sandbox.write('project/secret.txt', 'SECRET') } })
  const session = await spawn({ disallowedTools: ['Read(./secret.txt)'], maxBudgetUsd: 0.7 })
  await say(session, script(costly))
  await say(session, '/clear')
  const { sessionId } = await say(session, 'hi')
  await client.close()

  const { call, wait } = await connect()
  for (const tool of ['claude_fork_session', 'claude_resume_session']) {
    const next = await call(tool, { sessionId, disallowedTools: ['WebFetch'], prompt: read })
    await wait(next)
    await call('claude_send_message', { processId: next.processId, prompt: script(costly) })
    expect((await wait(next)).results).toMatchObject([{ failure: 'max_budget' }])
    await call('claude_kill_process', { processId: next.processId })
  }
  expect(await call('claude_resume_session', { sessionId })).toMatchObject({ code: 'LIMIT' })
  const renewed = await call('claude_resume_session', { sessionId, maxBudgetUsd: 1, prompt: read })
  expect((await wait(renewed)).results).not.toMatchObject([{ outcome: 'error' }])
  expect(JSON.stringify(mock.requests)).not.toContain('SECRET')
})

test('a turn shows its cost while it runs and after a kill, without what its session cost before', async () => {
  const { call } = await rig()
  const { sessionId, costUsd: step } = await call('claude_run_oneshot', { prompt: script(costly) })
  const prompt = script(costly, { ...endless, usage: costly.usage })
  const { processId } = await call('claude_resume_session', { sessionId, prompt })
  await expect.poll(() => call('claude_get_output', { processId })).toHaveProperty('partial')
  expect((await call('claude_get_output', { processId })).costUsd).toBeCloseTo(step, 2)
  expect((await call('claude_kill_process', { processId })).costUsd).toBeCloseTo(2 * step, 2)
})

test('--max-budget-usd holds over all sessions, whatever they ask for, and over a restart', async () => {
  const flags = ['--max-budget-usd=1']
  const { call, spawn, wait, send, client, connect } = await rig(flags)
  const slow = await spawn({ maxBudgetUsd: 100, prompt: script(costly, endless) })
  await expect.poll(() => call('claude_get_output', { processId: slow.processId })).toHaveProperty('partial')
  const greedy = await spawn({ maxBudgetUsd: 100, prompt: script(...Array(10).fill(costly)) })
  const reports = [await wait(greedy), await wait(slow)]
  expect(reports).toMatchObject(Array(2).fill({ results: [{ outcome: 'error', failure: 'max_budget' }] }))
  expect(reports[0].costUsd + reports[1].costUsd).toBeLessThan(1.3)
  expect(await send(slow, '/clear')).toMatchObject({
    code: 'LIMIT',
    error: expect.stringContaining('--max-budget-usd'),
  })
  await client.close()
  expect(await (await connect(flags)).spawn()).toMatchObject({ code: 'LIMIT' })
  expect(await (await connect(['--max-budget-usd=2'])).spawn()).toHaveProperty('processId')
})

test('the root or the home folder is never a default', async () => {
  const { call, spawn, connect, sandbox } = await rig([], { CLAUDE_CONTROLLER_CWD: '' })
  for (const cwd of [undefined, '', '.', '..', '../../../../../..']) {
    expect(await spawn({ cwd }), cwd).toMatchObject({ code: 'BAD_ARGUMENT', error: expect.stringContaining('cwd') })
  }
  const { sessionId } = await call('claude_run_oneshot', { cwd: '~', prompt: 'hi' })
  expect(await call('claude_resume_session', { sessionId })).toMatchObject({ code: 'BAD_ARGUMENT' })

  const fenced = await connect([`--allow-folder=${sandbox.project}`])
  await fenced.call('claude_run_oneshot', { prompt: 'hi' })
  expect((await call('claude_list_transcripts')).transcripts).toMatchObject([
    { cwd: sandbox.project },
    { cwd: sandbox.home },
  ])
})

test.each([[[]], [['--keep-running']]])('a one-shot outlasts a client that gives up on it %j', async (flags) => {
  const { call, wait, sandbox } = await rig(['--allow-commands', ...flags])
  const job = { tool: 'Bash', input: { command: 'until [ -e go ]; do sleep 0.1; done' } }
  const args = { prompt: script(job, { text: 'Finished.' }), allowedTools: ['Bash'] }
  expect(await call('claude_run_oneshot', { ...args, waitMs: 10 })).toMatchObject({
    next: expect.stringContaining('claude_wait'),
  })
  await expect(call('claude_run_oneshot', args, { timeout: 200 })).rejects.toThrow(/timed out/)
  const timedOut = await call('claude_run_oneshot', { ...args, waitMs: 10, timeoutMs: 300 })
  expect((await wait(timedOut)).results).toMatchObject([{ failure: 'timeout' }])
  sandbox.write('project/go', '')
  const [early, abandoned] = (await call('claude_list_processes')).processes
  for (const run of [early, abandoned]) expect((await wait(run)).results).toMatchObject([{ text: 'Finished.' }])
})

test('a cap that comes with a restart binds the sessions that were kept running', async () => {
  const first = await rig(['--keep-running'])
  const session = await first.spawn()
  await first.client.close()
  const { say, spawn } = await first.connect(['--keep-running', '--max-budget-usd=0.5'])
  const report = await say(session, script(costly, costly, endless))
  expect(report.results).toMatchObject([{ failure: 'max_budget' }])
  expect(await spawn()).toMatchObject({ code: 'LIMIT' })
})
