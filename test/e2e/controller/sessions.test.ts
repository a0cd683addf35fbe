import { execFileSync } from 'node:child_process'
import { existsSync, readFileSync, rmSync, symlinkSync } from 'node:fs'
import { join } from 'node:path'
import { script } from '@sluice-mcp/test-kit'
import { expect, test } from 'vitest'
import { bash, endless, type Report, rig, type Spawned } from './rig.js'

test('a session is spawned, read, spoken to and killed', async () => {
  const { call, spawn, wait, say, mock, sandbox } = await rig()
  const options = { model: 'sonnet', effort: 'medium', appendSystemPrompt: 'Be brief.' }
  const session = await spawn({ ...options, prompt: script(bash('ls'), { text: 'Nothing here.' }) })
  const { processId, sessionId, messageId } = session
  expect(session).toMatchObject({ status: 'starting', pid: expect.any(Number), sessionId: expect.any(String) })
  expect(await wait(session)).toMatchObject({
    status: 'idle',
    sessionId,
    results: [{ outcome: 'success', text: 'Nothing here.', messageIds: [messageId] }],
  })
  expect(mock.requests[0]?.body).toMatchObject({
    model: expect.stringMatching(/sonnet/),
    output_config: { effort: 'medium' },
  })
  expect(JSON.stringify(mock.requests[0]?.body)).toContain('Be brief.')

  const first = await call('claude_get_output', { processId, tailLines: 50 })
  expect(first).toMatchObject({ text: 'Nothing here.', tools: ['Bash ls'], msSinceLastEvent: expect.any(Number) })
  await say(session, script({ text: 'Second.' }))
  const second = await call('claude_get_output', { processId, cursor: first.cursor })
  expect([second.text, second.tools]).toEqual(['Second.', undefined])
  expect((await call('claude_get_output', { processId, tailLines: 1 })).text).toBe('Second.')
  expect((await call('claude_get_output', { processId, raw: true, tailLines: 3 })).events).toHaveLength(3)

  expect(await call('claude_list_processes')).toMatchObject({ processes: [{ processId, cwd: sandbox.project }] })
  expect(await call('claude_list_sessions')).toMatchObject({ live: [{ processId }], transcripts: [{ sessionId }] })
  expect(await call('claude_kill_process', { processId })).toMatchObject({ status: 'exited' })
  expect(await call('claude_send_message', { processId, prompt: 'hi' })).toMatchObject({ code: 'EXITED' })
})

test('a permission, a question and a plan each wait for their answer', async () => {
  const { call, spawn, wait, say, mock, sandbox } = await rig()
  const session = await spawn({ permissionMode: 'plan' })
  async function answer(step: object, kind: string, response: object): Promise<Report> {
    const asked = await say(session, script(step, { text: 'Done.' }))
    expect(asked).toMatchObject({ status: 'waiting', requests: [{ kind }] })
    if (kind === 'plan') expect(asked.requests).toMatchObject([{ input: { plan: 'Touch a file.' } }])
    const request = { processId: session.processId, requestId: asked.requests?.[0]?.requestId }
    if (kind === 'question') expect(await call('claude_respond', { ...request, allow: true })).toHaveProperty('isError')
    await call('claude_respond', { ...request, ...response })
    expect(await call('claude_respond', { ...request, ...response })).toMatchObject({ code: 'UNKNOWN_REQUEST' })
    return wait(session)
  }
  const lastRequest = () => JSON.stringify(mock.requests.at(-1)?.body.messages.slice(-3))

  await say(session, 'Make a plan.')
  const [planFile = ''] = /home\/\.claude\/plans\/[\w-]+\.md/.exec(JSON.stringify(mock.requests.at(-1)?.body)) ?? []
  sandbox.write(planFile, 'Touch a file.')
  await answer({ tool: 'ExitPlanMode' }, 'plan', { allow: true })
  const refused = await answer(bash('touch no'), 'permission', { allow: false, message: 'Not today.' })
  expect(refused.results).toMatchObject([{ outcome: 'denied', denials: ['Bash touch no'] }])
  expect(lastRequest()).toContain('Not today.')
  await answer(bash('touch yes'), 'permission', { allow: true })
  expect(['no', 'yes'].map((name) => existsSync(join(sandbox.project, name)))).toEqual([false, true])

  const options = ['Red', 'Blue'].map((label) => ({ label, description: label }))
  const input = { questions: [{ question: 'Colour?', header: 'Colour', multiSelect: false, options }] }
  await answer({ tool: 'AskUserQuestion', input }, 'question', { allow: true, answers: { 'Colour?': 'Teal' } })
  expect(lastRequest()).toContain('Teal')
})

test('an interrupt stops the turn and the queue, and the session goes on', async () => {
  const { call, spawn, wait, send, say } = await rig()
  const session = await spawn({ prompt: script(endless) })
  const { processId } = session
  await expect.poll(() => call('claude_get_output', { processId })).toMatchObject({ partial: 'still ' })
  const queued = await send(session, script({ text: 'Never.' }))
  expect(await call('claude_wait', { processIds: [processId], timeoutMs: 10 })).toMatchObject({ timedOut: true })
  await call('claude_interrupt', { processId })
  const { results = [] } = await wait(session)
  expect(results.map(({ outcome }) => outcome)).toEqual(['interrupted', 'interrupted'])
  expect(results.flatMap(({ messageIds }) => messageIds).sort()).toEqual([session.messageId, queued.messageId].sort())
  expect((await say(session, script({ text: 'Here.' }))).results).toMatchObject([{ text: 'Here.' }])
})

test('a session with background work is not finished', async () => {
  const { call, spawn, wait, sandbox } = await rig(['--allow-commands'])
  const job = bash('until [ -e go ]; do sleep 0.1; done', { run_in_background: true })
  const session = await spawn({ allowedTools: ['Bash'], prompt: script(job, { text: 'Started.' }, { text: 'Over.' }) })
  const output = () => call('claude_get_output', { processId: session.processId })
  await expect.poll(output).toMatchObject({ status: 'background', text: 'Started.' })
  const waiting = wait(session)
  sandbox.write('project/go', '')
  expect(await waiting).toMatchObject({ status: 'idle', results: [{ text: 'Started.' }, { text: 'Over.' }] })
})

test('an interrupt that stops a background agent is reported, not the success before it', async () => {
  const { call, spawn, wait } = await rig()
  const agent = { tool: 'Agent', input: { description: 'survey', prompt: script(endless) } }
  const session = await spawn({ prompt: script(agent, { text: 'Started.' }) })
  const { processId } = session
  await expect.poll(() => call('claude_get_output', { processId })).toMatchObject({ status: 'background' })
  await call('claude_interrupt', { processId })
  expect((await wait(session)).results).toMatchObject([{ text: 'Started.' }, { outcome: 'interrupted' }])
})

test('what befalls a background agent is not plain success', async () => {
  const { call, spawn, wait } = await rig()
  const delegate = (step: object) =>
    script(
      { tool: 'Agent', input: { description: 'survey', prompt: script(step) } },
      { text: 'Over.' },
      { text: 'Over.' },
    )
  const late = { ...bash('touch no'), text: 'In a moment.', delay: 200 }
  expect(await call('claude_run_oneshot', { prompt: delegate(late) })).toMatchObject({
    outcome: 'denied',
    denials: ['Bash touch no'],
  })
  expect(await call('claude_run_oneshot', { prompt: delegate({ status: 400 }) })).toMatchObject({
    failure: 'api_error',
    text: expect.stringMatching(/400.*Over\./s),
  })

  const session = await spawn({ prompt: delegate(late) })
  const requestId = (await wait(session)).requests?.[0]?.requestId
  await call('claude_respond', { processId: session.processId, requestId, allow: false })
  expect((await wait(session)).results).toContainEqual(expect.objectContaining({ denials: ['Bash touch no'] }))
})

test('a live session can be forked but not resumed, and no cost is counted twice', async () => {
  const { call, spawn, wait, say, mock } = await rig()
  const session = await spawn({ prompt: 'Remember the walrus.' })
  const { sessionId, processId } = session
  const { costUsd } = await wait(session)
  expect(costUsd).toBeGreaterThan(0)
  expect((await say(session, 'And the seal.')).costUsd).toBeCloseTo(2 * costUsd, 6)
  expect(await call('claude_resume_session', { sessionId })).toMatchObject({ code: 'SESSION_LIVE' })

  const fork = await call<Spawned>('claude_fork_session', { sessionId, prompt: 'Fork.', systemPrompt: 'New rules.' })
  expect(await wait(fork)).toMatchObject({ costUsd, sessionId: fork.sessionId })
  expect(fork.sessionId).not.toBe(sessionId)
  expect(JSON.stringify(mock.requests.at(-1)?.body)).toMatch(/(?=.*walrus)(?=.*seal\.)(?=.*New rules)/)

  await call('claude_kill_process', { processId })
  const resume = () => call<Spawned & { code?: string }>('claude_resume_session', { sessionId, prompt: 'Again.' })
  const attempts = await Promise.all([resume(), resume()])
  expect(attempts.map(({ code }) => code).sort()).toEqual(['SESSION_LIVE', undefined])
  const resumed = attempts.find(({ code }) => !code) ?? expect.unreachable()
  expect(await wait(resumed)).toMatchObject({ costUsd, sessionId })
  const cleared = await say(resumed, '/clear')
  expect(cleared.costUsd).toBe(costUsd)
  expect(cleared.sessionId).not.toBe(sessionId)
})

test('16 sessions at once lose no message and cross none', { timeout: 300_000 }, async () => {
  const { call, spawn, send } = await rig()
  const sessions = await Promise.all(Array.from({ length: 16 }, () => spawn()))
  const processIds = sessions.map(({ processId }) => processId)
  for (const round of [1, 2, 3]) {
    const text = (index: number): string => `Session ${index}, round ${round}.`
    const sent = await Promise.all(sessions.map((session, index) => send(session, script({ text: text(index) }))))
    const { processes } = await call('claude_wait', { processIds, all: true, timeoutMs: 280_000 })
    expect(processes).toMatchObject(
      sent.map(({ messageId }, index) => ({ results: [{ text: text(index), messageIds: [messageId] }] })),
    )
  }
})

test('a wait for any returns with the first, and a death is an answer', async () => {
  const { call, spawn, wait } = await rig()
  const [slow, quick] = [await spawn({ prompt: script(endless) }), await spawn({ prompt: 'hi' })]
  const { processes } = await call('claude_wait', { processIds: [slow.processId, quick.processId] })
  expect(processes).toMatchObject([{ status: expect.stringMatching(/running|starting/) }, { status: 'idle' }])
  const again = await call('claude_wait', { processIds: [slow.processId, quick.processId], timeoutMs: 10 })
  expect(again).toHaveProperty('timedOut')
  expect(again).not.toHaveProperty('processes.1.results')
  expect((await wait(quick)).results).toMatchObject([{ text: 'ok' }])
  process.kill(slow.pid, 'SIGKILL')
  expect(await wait(slow)).toMatchObject({
    status: 'exited',
    results: [
      { outcome: 'error', failure: 'exited', text: expect.stringMatching(/SIGKILL/), messageIds: [slow.messageId] },
    ],
  })
})

test('a long call sends progress, and cancelling it ends its process', async () => {
  const { call } = await rig()
  const controller = new AbortController()
  const onprogress = ({ message }: { message?: string }) => message === 'Bash ls' && controller.abort()
  const run = call(
    'claude_run_oneshot',
    { prompt: script(bash('ls'), endless) },
    { onprogress, signal: controller.signal },
  )
  await expect(run).rejects.toThrow(/abort/i)
  await expect.poll(() => call('claude_list_processes')).toMatchObject({ processes: [{ status: 'exited' }] })
})

test('a failed one-shot run is an error, and a pruned process points to its transcript', async () => {
  const { call, spawn } = await rig(['--keep-exited=0'])
  const failed = await call('claude_run_oneshot', { prompt: script({ status: 401 }) })
  expect(failed).toMatchObject({ isError: true, failure: 'not_logged_in' })
  const { processId, sessionId } = await spawn({ prompt: 'hi' })
  await call('claude_kill_process', { processId })
  await expect.poll(async () => (await call('claude_get_output', { processId })).error).toContain(sessionId)
})

test('a worktree session edits its own copy, and attaches nothing through its links', async () => {
  const { call, sandbox, mock } = await rig()
  const git = (...args: string[]) => execFileSync('git', args, { cwd: sandbox.project, env: sandbox.env })
  git('init', '-q')
  symlinkSync(sandbox.write('home/private.txt', 'OUTSIDE-WORDS'), join(sandbox.project, 'link'))
  git('add', 'link')
  rmSync(join(sandbox.project, 'link'))
  git('-c', 'user.name=t', '-c', 'user.email=t@example.com', 'commit', '-q', '-m', 'start')
  const file_path = join(sandbox.project, '.claude/worktrees/fix/a.txt')
  const prompt = `@link ${script({ tool: 'Write', input: { file_path, content: 'a' } })}`
  const result = await call('claude_run_oneshot', { prompt, worktree: 'fix', allowedTools: ['Write'] })
  expect(result).toMatchObject({ outcome: 'success' })
  expect(readFileSync(file_path, 'utf8')).toBe('a')
  expect(JSON.stringify(mock.requests)).not.toContain('OUTSIDE-WORDS')
})

test('the digest of a 20-step turn is under a tenth of its raw events', async () => {
  const { call, spawn, wait } = await rig()
  const steps = Array.from({ length: 20 }, (_, index) => ({ text: `Step ${index}.`, ...bash(`echo ${index}`) }))
  const session = await spawn({ prompt: script(...steps) })
  const { processId } = session
  await wait(session)
  const digest = await call('claude_get_output', { processId })
  const events: unknown[] = []
  for (let page: Record<string, unknown> = { more: true }; page.more; events.push(...(page.events as unknown[]))) {
    page = await call('claude_get_output', { processId, raw: true, cursor: page.cursor })
  }
  expect(digest.tools).toHaveLength(20)
  expect(JSON.stringify(digest).length * 10).toBeLessThan(JSON.stringify(events).length)
})
