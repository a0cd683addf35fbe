import { existsSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import {
  anthropicEnv,
  bins,
  createSandbox,
  prepareGemini,
  type Sandbox,
  script,
  startAnthropicMock,
  startGeminiMock,
  stubServer,
} from '@sluice-mcp/test-kit'
import { execa } from 'execa'
import { afterEach, beforeEach, expect, onTestFinished, test } from 'vitest'

let sandbox: Sandbox
beforeEach(() => {
  sandbox = createSandbox()
})
afterEach(() => sandbox.remove())

interface Ended {
  stdout: string
  stderr: string
  exitCode?: number
}

const run = (program: string, args: string[], env = sandbox.env): Promise<Ended> =>
  execa(program, args, { env, extendEnv: false, cwd: sandbox.project, stdin: 'ignore', reject: false })
const init = (...args: string[]): Promise<Ended> => run(process.execPath, [bins.cli, 'init', ...args])
const textOf = (file: string): string => readFileSync(file, 'utf8')
const SERVERS = { mcpServers: { db: { command: 'db', env: { KEY: 's3cret' } } } }

test('Claude Code calls a tool through the gateway, not a denied one, and directly again after --undo', async () => {
  const mock = await startAnthropicMock()
  onTestFinished(mock.close)
  const env = { ...sandbox.env, ...anthropicEnv(mock), ENABLE_TOOL_SEARCH: 'false' }
  const claude = (...args: string[]): Promise<Ended> => run(bins.claude, args, env)
  const listed = async (): Promise<string[]> =>
    (await claude('mcp', 'list', '--json')).stdout.split('\n').map((line) => JSON.parse(line).name)
  const db = stubServer(sandbox, 'db', { tools: ['query', 'drop.table'] })
  const dev = stubServer(sandbox, 'dev', { tools: ['build'] })
  await claude('mcp', 'add', '--scope', 'user', 'db', '--', db.entry.command, ...db.entry.args)
  await claude('mcp', 'add', 'dev', '--', dev.entry.command, ...dev.entry.args)
  sandbox.write('home/.claude/settings.json', { permissions: { deny: ['mcp__db__drop_table'] } })
  const called = (): unknown[] => [db, dev].flatMap((stub) => stub.log('tools/call').map(({ params }) => params?.name))

  expect(await init('--yes')).toMatchObject({ exitCode: 0, stdout: expect.stringContaining('Restart Claude Code') })
  expect(await listed()).toEqual(['sluice', 'sluice-local'])
  const through = script(
    { tool: 'mcp__sluice__call_tool', input: { tool: 'db/query', args: {} } },
    { tool: 'mcp__sluice__call_tool', input: { tool: 'db/drop.table', args: {} } },
    { tool: 'mcp__sluice-local__call_tool', input: { tool: 'dev/build', args: {} } },
  )
  await claude('-p', through, '--allowedTools', 'mcp__sluice', 'mcp__sluice-local')
  expect(called()).toEqual(['query', 'build'])

  expect(await init('--undo', '--yes')).toMatchObject({ exitCode: 0 })
  expect(await listed()).toEqual(['db', 'dev'])
  const direct = script({ tool: 'mcp__db__query' }, { tool: 'mcp__db__drop_table' })
  await claude('-p', direct, '--allowedTools', 'mcp__db')
  expect(called()).toEqual(['query', 'query', 'build'])
})

test('behind the gateway, Gemini CLI still hands a secret to one server alone, and a denied tool does not run', async () => {
  const call = (tool: string): { call: string; args: object } => ({
    call: 'mcp_sluice_call_tool',
    args: { tool, args: {} },
  })
  const mock = await startGeminiMock([
    call('db/whereabouts'),
    call('web/whereabouts'),
    call('db/count'),
    { text: 'done' },
  ])
  onTestFinished(mock.close)
  const [db, web] = [stubServer(sandbox, 'db'), stubServer(sandbox, 'web')]
  const mcpServers = { db: { ...db.entry, env: { KEY: '$DB_TOKEN' }, cwd: 'data' }, web: web.entry }
  const env = prepareGemini(sandbox, mock, { mcpServers, tools: { exclude: ['mcp_db_count'] } })
  sandbox.write('project/data/.keep', '')
  const settings = join(sandbox.home, '.gemini', 'settings.json')
  const original = textOf(settings)

  await init('--client', 'gemini', '--yes')
  const trusted = { ...env, DB_TOKEN: 's3cret', GEMINI_CLI_TRUST_WORKSPACE: 'true', GEMINI_CLI_NO_RELAUNCH: 'true' }
  await run(
    process.execPath,
    [bins.gemini, '-m', 'flash', '--allowed-tools', 'mcp_sluice_call_tool', '-p', 'go'],
    trusted,
  )
  const [ofDb, ofWeb] = mock.requests.slice(1).map(({ body }) => JSON.stringify(body.contents.at(-1)))
  expect(ofDb).toMatch(/KEY\W+s3cret/)
  expect(ofDb).toMatch(/cwd\W[^,]*data/)
  expect(ofWeb).toContain('cwd')
  expect(ofWeb).not.toContain('s3cret')
  expect(mock.requests).toHaveLength(4)
  expect(db.log('tools/call').map(({ params }) => params?.name)).toEqual(['whereabouts'])

  await init('--undo', '--yes')
  expect(textOf(settings)).toBe(original)
})

test('without a terminal or --yes, and in a dry run, the plan is shown and nothing is written', async () => {
  const file = sandbox.write('home/.cursor/mcp.json', SERVERS)
  const [refused, dry] = await Promise.all([init(), init('--dry-run', '--yes', '--json')])
  expect(refused).toMatchObject({ exitCode: 2, stderr: expect.stringContaining('--yes') })
  expect(refused.stdout).toContain('moves db')
  expect(JSON.parse(dry.stdout)).toMatchObject({
    applied: false,
    clients: [{ client: 'cursor', steps: [{ moves: ['db'] }] }],
  })
  expect(refused.stdout + dry.stdout).not.toContain('s3cret')
  expect(textOf(file)).toBe(JSON.stringify(SERVERS))
  expect(['.config', '.local'].filter((name) => existsSync(join(sandbox.home, name)))).toEqual([])
})

test('with several clients, only the one that is named moves, and only once', async () => {
  sandbox.write('home/.cursor/mcp.json', SERVERS)
  const other = sandbox.write('home/.gemini/settings.json', SERVERS)
  expect(await init('--yes')).toMatchObject({ exitCode: 2, stderr: expect.stringContaining('cursor, gemini') })
  const applied = async (): Promise<boolean> =>
    JSON.parse((await init('--client', 'Cursor', '-y', '--json')).stdout).applied
  expect([await applied(), await applied()]).toEqual([true, false])
  expect(textOf(other)).toBe(JSON.stringify(SERVERS))
})

test.each([
  [['--client', 'emacs'], 'Choose one of claude-code'],
  [['--client', 'gemini'], 'settings.json: line 1'],
  [['--client', 'cursor', '--anyway', 'bd'], 'no such server'],
])('init %j is refused with its cause', async (args, cause) => {
  sandbox.write('home/.cursor/mcp.json', SERVERS)
  sandbox.write('home/.gemini/settings.json', '{"mcpServers": ')
  expect(await init(...args, '--yes')).toMatchObject({ exitCode: 2, stderr: expect.stringContaining(cause) })
})
