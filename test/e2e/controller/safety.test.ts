import { spawn as spawnProcess } from 'node:child_process'
import { existsSync, symlinkSync } from 'node:fs'
import { join } from 'node:path'
import { bins, isRunning, processTree, script } from '@sluice-mcp/test-kit'
import { expect, onTestFinished, test } from 'vitest'
import { bash, rig } from './rig.js'

test('whatever runs a command unasked is refused without the switch', async () => {
  const { call, mock } = await rig()
  const remote = { type: 'http', url: `${mock.url}/mcp` }
  const risky = [
    ...['bypassPermissions', 'auto'].map((permissionMode) => ({ permissionMode })),
    ...['Bash', 'Bash(git *)', 'Read,Bash', 'Read Bash', 'Read(a) Bash(b)', '*', 'Monitor', 'Edit(~/bin/*)'].map(
      (rule) => ({ allowedTools: [rule] }),
    ),
    ...[{ command: 'true' }, { ...remote, headersHelper: 'true' }, { ...remote, headers: { a: '${HOME}' } }].map(
      (server) => ({ mcpServers: { server } }),
    ),
    ...['Read(~/.ssh/**)', 'Read(//etc/**)', 'Grep(../**)', 'Glob(C:/**)'].map((rule) => ({ allowedTools: [rule] })),
    { allowedTools: ['mcp__sluice-controller'], mcpServers: { remote } },
    { prompt: '/config permissionMode=auto' },
    { prompt: '/auto-mode-setup --wizard' },
    { prompt: '/auto-mode-setup' },
  ]
  for (const args of risky) {
    const answer = await call('claude_spawn_session', args)
    expect(answer, JSON.stringify(args)).toMatchObject({ error: expect.stringContaining('--allow-commands') })
  }
  const add = await call('claude_mcp', { action: 'add', name: 'x', config: { command: 'true' } })
  expect(add).toMatchObject({ code: 'NOT_ALLOWED' })
  const malformed = [
    { settings: {} },
    { model: '--dangerously-skip-permissions' },
    { worktree: '../x' },
    { maxTurn: 1 },
  ]
  for (const args of malformed) expect(await call('claude_spawn_session', args)).toMatchObject({ code: 'BAD_ARGUMENT' })
  expect(await call('claude_resume_session', { sessionId: '--continue' })).toMatchObject({ code: 'BAD_OPTION' })
  expect(await call('claude_list_processes')).toEqual({ processes: [] })
})

test('a session asks whatever mode the settings name, in plan mode, and for edits of settings or outside its folder', async () => {
  const { spawn, wait, sandbox } = await rig()
  sandbox.write('home/.claude/settings.json', { permissions: { defaultMode: 'acceptEdits' } })
  const write = (path: string) => script({ tool: 'Write', input: { file_path: join(sandbox.root, path), content: '' } })
  const cases = [
    { prompt: write('project/a') },
    { prompt: script(bash('touch b')), permissionMode: 'plan' },
    { prompt: write('bin/git'), allowedTools: ['Write'] },
    { prompt: write('project/.claude/settings.json'), allowedTools: ['Write'] },
  ]
  for (const options of cases) expect(await wait(await spawn(options))).toMatchObject({ status: 'waiting' })
})

test('approved reading stays in the folder, and acceptEdits runs no command', async () => {
  const { call, sandbox, mock } = await rig()
  const outside = sandbox.write('home/private.txt', 'OUTSIDE-WORDS')
  const edited = join(sandbox.project, 'src/a')
  const prompt = script(
    { tool: 'Read', input: { file_path: outside } },
    { tool: 'Grep', input: { pattern: 'OUT', path: sandbox.home, output_mode: 'content' } },
    { tool: 'Write', input: { file_path: edited, content: '' } },
    bash('rm -r src'),
  )
  const options = { prompt, allowedTools: ['Read', 'Grep'], permissionMode: 'acceptEdits' }
  expect((await call('claude_run_oneshot', options)).denials).toEqual([`Read ${outside}`, 'Grep OUT', 'Bash rm -r src'])
  expect(JSON.stringify(mock.requests)).not.toContain('OUTSIDE-WORDS')
  expect(existsSync(edited)).toBe(true)
})

test("a folder's hooks and MCP servers run only once the user trusts it", async () => {
  const { call, sandbox } = await rig()
  const hooks = { SessionStart: [{ hooks: [{ type: 'command', command: 'touch hook' }] }] }
  sandbox.write('project/.claude/settings.json', { hooks })
  sandbox.write('project/.mcp.json', { mcpServers: { own: { command: 'touch', args: ['server'] } } })
  const ran = () => ['hook', 'server'].filter((name) => existsSync(join(sandbox.project, name)))
  expect((await call('claude_run_oneshot', { prompt: 'hi' })).note).toContain('Untrusted')
  await call('claude_mcp', { action: 'list' })
  expect(ran()).toEqual([])
  sandbox.write('home/.claude/.claude.json', { projects: { [sandbox.project]: { hasTrustDialogAccepted: true } } })
  expect(await call('claude_run_oneshot', { prompt: 'hi' })).toMatchObject({ failedServers: ['own'] })
  expect(ran()).toEqual(['hook', 'server'])
})

test('@path attaches a file of the folder, and stays text for any other', async () => {
  const { call, spawn, send, wait, say, sandbox, mock } = await rig()
  const outside = sandbox.write('home/private.txt', 'OUTSIDE-WORDS')
  sandbox.write('project/own.txt', 'INSIDE-WORDS')
  symlinkSync(outside, join(sandbox.project, 'link.txt'))
  const session = await spawn()
  for (const path of [outside, '~/private.txt', '../home/private.txt', 'link.txt', 'own.txt']) {
    const { note } = await send(session, `Read @${path} please`)
    expect(note, path).toEqual(path === 'own.txt' ? undefined : expect.stringContaining('plain text'))
    await wait(session)
  }
  expect((await spawn({ prompt: '/review @link.txt' })).error).toContain('without @')
  expect((await call('claude_list_processes')).processes).toMatchObject([{ status: 'idle' }, { status: 'exited' }])
  sandbox.write('project/sub/other.txt', '')
  symlinkSync(outside, join(sandbox.project, 'sub/deep-link.txt'))
  await say(session, script(bash('cd sub')))
  await say(session, 'Read @deep-link.txt please')
  const sent = JSON.stringify(mock.requests.at(-1)?.body)
  expect(sent).toContain(`@${outside}`)
  expect(sent).toContain('INSIDE-WORDS')
  expect(sent).not.toContain('OUTSIDE-WORDS')
})

test('a pid is killed only if it is a live Claude Code process', async () => {
  const { call, connect, sandbox } = await rig()
  const bystander = spawnProcess(process.execPath, ['-e', 'setTimeout(() => {}, 600_000)'])
  onTestFinished(() => void bystander.kill())
  const stale = { pid: bystander.pid, sessionId: 's', cwd: sandbox.project, startedAt: 1, procStart: '1' }
  sandbox.write(`home/.claude/sessions/${bystander.pid}.json`, stale)
  expect(await call('claude_kill_process', { pid: bystander.pid })).toMatchObject({ code: 'NOT_ALLOWED' })
  expect(isRunning(bystander.pid ?? 0)).toBe(true)

  const other = await connect()
  const session = await other.spawn({ prompt: 'hi' })
  await other.wait(session)
  expect(await call('claude_resume_session', { sessionId: session.sessionId })).toMatchObject({ code: 'SESSION_LIVE' })
  expect(await call('claude_kill_process', { pid: session.pid })).toMatchObject({ status: 'exited' })
  expect(isRunning(session.pid)).toBe(false)
})

test.each(['kill', 'close', 'SIGINT', 'SIGKILL', 'a crash'])(
  "after %s a session's children are gone too",
  async (ending) => {
    const { call, spawn, client, pid } = await rig(['--allow-commands'])
    const session = await spawn({ allowedTools: ['Bash'], prompt: script(bash('tail -f /dev/null')) })
    await expect.poll(() => processTree(session.pid).map(({ command }) => command)).toContain('tail')
    const tree = processTree(session.pid)
    if (ending === 'kill') await call('claude_kill_process', { pid: session.pid })
    else if (ending === 'close') await client.close()
    else if (ending === 'a crash') process.kill(session.pid, 'SIGKILL')
    else process.kill(pid, ending)
    await expect.poll(() => tree.filter((member) => isRunning(member.pid))).toEqual([])
  },
)

test('live processes and folders have limits', async () => {
  const { call, spawn, connect, sandbox } = await rig(['--max-processes=1'])
  const [first, second] = await Promise.all([spawn(), spawn()])
  expect(second).toMatchObject({ code: 'LIMIT', error: expect.stringContaining('--max-processes') })
  await call('claude_kill_process', { processId: first.processId })
  const { sessionId } = await call('claude_run_oneshot', { prompt: 'walrus', cwd: '~' })

  const fenced = await connect([`--allow-folder=${sandbox.project}`])
  symlinkSync(sandbox.home, join(sandbox.project, 'way-out'))
  for (const cwd of ['..', 'way-out', `${sandbox.project}-2`]) {
    expect(await fenced.spawn({ cwd })).toMatchObject({ code: 'NOT_ALLOWED' })
  }
  expect(await fenced.call('claude_read_transcript', { sessionId })).toMatchObject({ code: 'NOT_ALLOWED' })
  expect(await fenced.call('claude_fork_session', { sessionId, cwd: '.' })).toMatchObject({ code: 'NOT_ALLOWED' })
  expect(await fenced.call('claude_search_transcripts', { query: 'walrus' })).toEqual({ hits: [] })
  expect((await call('claude_search_transcripts', { query: 'walrus' })).hits).toHaveLength(1)
})

test('a session can run a controller, whose session cannot', async () => {
  const { call, mock } = await rig(['--allow-commands'], { ENABLE_TOOL_SEARCH: 'false' })
  const through = (input: Record<string, unknown>) => ({
    prompt: script({ tool: 'mcp__inner__claude_run_oneshot', input }),
    mcpServers: { inner: { command: process.execPath, args: [bins.controller, '--allow-commands'] } },
    allowedTools: ['mcp__inner'],
  })
  expect(await call('claude_run_oneshot', through(through({ prompt: 'hi' })))).toMatchObject({ outcome: 'success' })
  expect(JSON.stringify(mock.requests.at(-2)?.body.messages)).toContain('nested 3 deep, and --max-depth is 2')
})
