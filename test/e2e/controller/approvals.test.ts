import { existsSync } from 'node:fs'
import { join } from 'node:path'
import { script } from '@sluice-mcp/test-kit'
import { expect, test } from 'vitest'
import { bash, rig, write } from './rig.js'

const ALWAYS = { allow: true, remember: true }

test('a message that comes with an approval reaches the model with the result, as plain text', async () => {
  const { spawn, wait, respond, mock } = await rig()
  const session = await spawn({ prompt: script(bash('touch x'), { text: 'Done.' }) })
  const { results } = await respond(session, await wait(session), { allow: true, message: '/clear Skip the tests.' })
  expect(results).toMatchObject([{ outcome: 'success', text: 'Done.' }])
  expect(JSON.stringify(mock.requests[1].body.messages)).toContain('/clear Skip the tests.')
})

test('a long request is shown by its start, and can be read whole', async () => {
  const { call, spawn, wait, sandbox } = await rig()
  const step = write(join(sandbox.project, 'big.txt'), 'A "line" of it.\n'.repeat(4000))
  const session = await spawn({ prompt: script(step) })
  const { processId } = session
  const report = await wait(session)
  expect(report.requests).toMatchObject([
    { input: { file_path: step.input.file_path }, omittedCharacters: expect.any(Number) },
  ])
  for (const answer of [report, await call('claude_list_processes'), await call('claude_get_output', { processId })]) {
    expect(JSON.stringify(answer).length).toBeLessThan(2000)
  }
  let json = ''
  for (let page = { more: true }; page.more; json += page.inputJson) {
    page = await call('claude_get_output', { processId, requestId: report.requests[0].requestId, cursor: page.cursor })
  }
  expect(JSON.parse(json)).toEqual(step.input)
})

test('a remembered command or edit is not asked again, in that session alone', async () => {
  const { spawn, wait, respond, sandbox } = await rig()
  const command = 'mkdir -p d && echo * > list'
  const edits = ['project/a', 'project/sub/b', 'home/outside'].map((path) => write(join(sandbox.root, path)))
  const session = await spawn({
    prompt: script(bash(command), bash(command, { description: 'Again' }), bash(`${command}2`), ...edits),
  })
  const longer = await respond(session, await wait(session), ALWAYS)
  expect(longer.requests).toMatchObject([{ input: { command: `${command}2` } }])
  const outside = await respond(session, await respond(session, longer, { allow: false }), ALWAYS)
  expect(outside.requests).toMatchObject([{ input: edits[2].input }])
  expect(existsSync(join(sandbox.project, '.claude'))).toBe(false)
  expect(await wait(await spawn({ prompt: script(bash(command)) }))).toMatchObject({ status: 'waiting' })
})

test.each(['touch x', 'mkdir -p d | touch x'])(
  "the user's ask rule is never remembered away, in %s",
  async (command) => {
    const { call, spawn, wait, sandbox } = await rig()
    sandbox.write('home/.claude/settings.json', { permissions: { ask: ['Bash(touch *)'] } })
    const session = await spawn({ prompt: script(bash(command), bash(command)) })
    const [{ requestId }] = (await wait(session)).requests
    expect((await call('claude_respond', { processId: session.processId, requestId, ...ALWAYS })).note).toContain(
      'once',
    )
    expect(await wait(session)).toMatchObject({ status: 'waiting' })
  },
)

test('a plan that is approved with remember lets edits through, and commands still ask', async () => {
  const { spawn, wait, respond, sandbox } = await rig()
  const prompt = script({ tool: 'ExitPlanMode' }, write(join(sandbox.project, 'a')), bash('rm a'))
  const session = await spawn({ permissionMode: 'plan', prompt })
  expect((await respond(session, await wait(session), ALWAYS)).requests).toMatchObject([{ tool: 'Bash' }])
  expect(existsSync(join(sandbox.project, 'a'))).toBe(true)
})

test('--allow-rule approves that one thing, and unlocks nothing else', async () => {
  const { call, spawn } = await rig(['--allow-rule=Bash(node -v)', '--allow-rule=Bash(touch yes)'])
  const prompt = script(bash('touch yes'), bash('touch no'), bash('touch yes && touch no'))
  const denials = ['Bash touch no', 'Bash touch yes && touch no']
  expect(await call('claude_run_oneshot', { prompt })).toMatchObject({ denials })
  expect(await spawn({ allowedTools: ['Bash(touch yes)'] })).toHaveProperty('processId')
  for (const args of [{ allowedTools: ['Bash(touch *)'] }, { permissionMode: 'bypassPermissions' }]) {
    expect(await spawn(args)).toMatchObject({ code: 'NOT_ALLOWED' })
  }
})
