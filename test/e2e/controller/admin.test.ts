import { lstatSync, readFileSync, realpathSync, statSync, symlinkSync } from 'node:fs'
import { join } from 'node:path'
import { countTokens } from '@sluice-mcp/catalog'
import { bins, createSandbox, onWindows, script } from '@sluice-mcp/test-kit'
import { execa } from 'execa'
import { expect, onTestFinished, test } from 'vitest'
import { rig } from './rig.js'

const run = (env: Record<string, string>, ...args: string[]) =>
  execa(process.execPath, [bins.controller, ...args], { env, extendEnv: false, reject: false, input: '' })

test('all 20 definitions fit in 2,600 tokens', async () => {
  const { tools } = await (await rig()).client.listTools()
  expect(tools).toHaveLength(20)
  expect(await countTokens(JSON.stringify(tools))).toBeLessThanOrEqual(2600)
  const { properties = {} } = tools.find(({ name }) => name === 'claude_spawn_session')?.inputSchema ?? {}
  expect(Object.values(properties).filter(({ description }) => !description)).toEqual([])
  expect(tools.find(({ name }) => name === 'claude_respond')?.annotations).toEqual({ destructiveHint: true })
})

test('GROUPS, TOOLS and --read-only decide what is listed and what can be called', async () => {
  const { client, call, connect, env } = await rig([], { GROUPS: 'transcripts', TOOLS: 'claude_mcp', PRO_MODE: 'true' })
  const names = async (from: typeof client) => (await from.listTools()).tools.map(({ name }) => name.slice(7))
  expect(await names(client)).toEqual(['list_transcripts', 'read_transcript', 'search_transcripts', 'mcp'])
  expect(await call('claude_spawn_session')).toMatchObject({ isError: true, error: expect.stringContaining('scope') })
  expect(await names((await connect(['--groups=admin', '--read-only'])).client)).toEqual(['doctor'])
  expect(await run(env, '--groups=sesions')).toMatchObject({ exitCode: 1, stderr: expect.stringContaining('sessions') })
})

test.each([
  '--allow-rule=',
  '--allow-rule=npm test',
  '--allow-rule=Bash()',
  '--max-budget-usd=',
  '--max-budget-usd=0',
  '--max-budget-usd=2,50',
  '--keep-idle=60',
])('%s is refused', async (flag) => {
  const sandbox = createSandbox()
  onTestFinished(sandbox.remove)
  expect(await run(sandbox.env, flag)).toMatchObject({
    exitCode: 1,
    stderr: expect.stringContaining(flag.split('=')[0]),
  })
})

test('MCP servers are added, shown and removed, and the doctor reports', async () => {
  const { call, connect, sandbox } = await rig(['--allow-commands'])
  const mcp = (action: string, more: object = {}) => call('claude_mcp', { action, name: 'notes', ...more })
  await mcp('add', { config: { command: 'true', args: ['--scope'], env: { DB: 'made-up' } }, scope: 'user' })
  expect((await mcp('list')).output).toContain('notes: true --scope')
  const fenced = await connect([`--allow-folder=${sandbox.project}`])
  for (const scope of ['user', undefined]) {
    const answer = await fenced.call('claude_mcp', { action: 'remove', name: 'notes', scope })
    expect(answer).toMatchObject({ code: 'NOT_ALLOWED' })
  }
  expect((await mcp('get')).output).toMatch(/User config.* DB=\*\*\*\n/s)
  expect(await mcp('get', { name: '--help' })).toMatchObject({ error: expect.stringContaining('"--help"') })
  await mcp('remove')
  expect(await mcp('get')).toMatchObject({ code: 'COMMAND_FAILED' })
  expect(await call('claude_doctor')).toMatchObject({ binary: bins.claude, output: expect.stringContaining('doctor') })
})

test('after register, Claude Code itself calls the controller', async () => {
  const { env, sandbox, mock } = await rig()
  expect((await run(env, 'register', '--read-only')).stdout).toContain('Registered')
  if (!onWindows) expect(statSync(join(sandbox.home, '.claude/.claude.json')).mode & 0o777).toBe(0o600)
  const prompt = script({ tool: 'mcp__sluice-controller__claude_list_processes' })
  const options = {
    env: { ...env, ENABLE_TOOL_SEARCH: 'false' },
    extendEnv: false,
    cwd: sandbox.project,
    input: prompt,
  }
  await execa(bins.claude, ['--print', '--allowedTools=mcp__sluice-controller'], options)
  expect(JSON.stringify(mock.requests.at(-1)?.body.messages)).toContain('{\\"processes\\":[]}')
})

test('register keeps a scope and a store that the environment gives, in the file that Claude Code reads', async () => {
  const { env, sandbox } = await rig()
  const flags = ['--keep-running', '--allow-rule=Bash(npm test)', '--max-budget-usd=2.50']
  await run({ ...env, GROUPS: 'transcripts', CLAUDE_HOME: '~/work' }, 'register', ...flags)
  const { mcpServers } = JSON.parse(readFileSync(join(sandbox.home, '.claude/.claude.json'), 'utf8'))
  expect(mcpServers['sluice-controller']).toMatchObject({
    args: [bins.controller, ...flags, '--groups=transcripts'],
    env: { CLAUDE_HOME: join(sandbox.home, 'work') },
  })
})

test("register adds to Claude Desktop's file once, through a link, is undone by unregister, and leaves a broken one alone", async () => {
  const { env, sandbox } = await rig()
  const appData = { darwin: 'Library/Application Support', win32: 'AppData/Roaming' }[process.platform] ?? '.config'
  const folder = `home/${appData}/Claude`
  const target = sandbox.write(`${folder}/kept.json`, '{"mcpServers":{"a":{"command":"a"}}}')
  const file = join(sandbox.root, folder, 'claude_desktop_config.json')
  symlinkSync(target, file)
  await run(env, 'register', 'claude-desktop')
  const written = readFileSync(target, 'utf8')
  expect(JSON.parse(written).mcpServers).toMatchObject({
    a: { command: 'a' },
    'sluice-controller': { args: [bins.controller], env: { CLAUDE_CODE_BIN: bins.claude } },
  })
  expect(realpathSync(JSON.parse(written).mcpServers['sluice-controller'].command)).toBe(process.execPath)
  expect((await run(env, 'register', 'claude-desktop')).stdout).toContain('already')
  expect([readFileSync(target, 'utf8'), lstatSync(file).isSymbolicLink()]).toEqual([written, true])
  expect((await run(env, 'unregister', 'claude-desktop', 'claude-code')).stdout).toMatch(/^Removed .*\n.* is not in /)
  expect(readFileSync(target, 'utf8')).toBe('{"mcpServers":{"a":{"command":"a"}}}')

  sandbox.write(`${folder}/kept.json`, '{\n"mcpServers": {')
  expect(await run(env, 'register', 'claude-desktop')).toMatchObject({
    exitCode: 1,
    stderr: expect.stringMatching(/line 2/),
  })
  expect(readFileSync(target, 'utf8')).toBe('{\n"mcpServers": {')
})
