// biome-ignore-all lint/suspicious/noTemplateCurlyInString: these are the clients' variables
import { mkdirSync, symlinkSync } from 'node:fs'
import { join } from 'node:path'
import { pathToFileURL } from 'node:url'
import { expect, test } from 'vitest'
import { jsonOf, local, world } from './world.js'

const two = { db: local('db'), web: local('web') }
const GEMINI = 'home/.gemini/settings.json'
const CODE = 'home/.config/Code/User'
const FILES: Record<string, [file: string, key: string]> = {
  'claude-code': ['home/.claude.json', 'mcpServers'],
  'claude-desktop': ['home/.config/Claude/claude_desktop_config.json', 'mcpServers'],
  cursor: ['home/.cursor/mcp.json', 'mcpServers'],
  vscode: [`${CODE}/mcp.json`, 'servers'],
  gemini: [GEMINI, 'mcpServers'],
}

function having(id: string, servers: object): ReturnType<typeof world> & { file: string } {
  const made = world(id)
  const [file = '', key = ''] = FILES[id] ?? []
  return { ...made, file: made.write(file, { [key]: servers }) }
}

const policy = (lines: string): string => `[[rule]]\npriority = 5\nmcpName = "db"\n${lines}`

test.each([
  ['claude-desktop', 'darwin', 'home/Library/Application Support/Claude/claude_desktop_config.json', 'mcpServers'],
  ['claude-desktop', 'win32', 'home/AppData/Roaming/Claude/claude_desktop_config.json', 'mcpServers'],
  [
    'claude-desktop',
    'win32',
    'local/Packages/Claude_x/LocalCache/Roaming/Claude/claude_desktop_config.json',
    'mcpServers',
  ],
  ['vscode', 'darwin', 'home/Library/Application Support/Code/User/mcp.json', 'servers'],
  ['vscode', 'win32', 'home/AppData/Roaming/Code/User/mcp.json', 'servers'],
] as const)('%s on %s is found in %s', (id, platform, path, key) => {
  const { write, plan, options, root } = world(id, platform)
  const file = write(path, { [key]: two })
  const machine = { ...options.machine, env: { LOCALAPPDATA: join(root, 'local') } }
  expect(plan({ machine }).steps).toMatchObject([{ file, moves: ['db', 'web'] }])
})

test.each([
  ['cursor', 'home/.cursor/cli-config.json', { permissions: { deny: ['Mcp(db:drop)', 'Shell(rm)'] } }, ['db/drop']],
  ['cursor', 'project/.cursor/cli.json', { permissions: { deny: ['Mcp(*:drop*)'] } }, ['db/drop*', 'web/drop*']],
  ['gemini', 'project/.gemini/settings.json', { tools: { exclude: ['mcp_db_drop'] } }, ['db/drop']],
  ['gemini', 'project/.gemini/settings.json', { tools: { exclude: ['drop'] } }, ['db/drop', 'web/drop']],
  ['gemini', 'home/.gemini/policies/a.toml', policy('toolName = ["a", "b"]\ndecision = "deny"'), ['db/a', 'db/b']],
])('a denial of %s in %s is carried', (id, file, content, deny) => {
  const { write, plan } = having(id, two)
  write(file, content)
  expect(plan().steps[0]).toMatchObject({ moves: ['db', 'web'], deny })
})

test.each([
  ['gemini', 'home/.gemini/policies/a.toml', policy('toolName = "drop"\ndecision = "ask_user"')],
  ['gemini', 'home/.gemini/policies/a.toml', policy('toolName = "q"\nargsPattern = "drop"\ndecision = "deny"')],
  ['gemini', 'etc/gemini-cli/policies/a.toml', policy('toolName = "drop"\ndecision = "deny"')],
  ['gemini', 'etc/gemini-cli/settings.json', { mcp: { excluded: ['DB'] } }],
  ['gemini', 'project/.gemini/settings.json', { tools: { confirmationRequired: ['mcp_db_drop'] } }],
  ['gemini', 'project/.gemini/settings.json', { hooks: { enabled: true, BeforeTool: [{ matcher: 'mcp_db_.*' }] } }],
  ['gemini', 'home/.gemini/mcp-server-enablement.json', { db: { enabled: false }, web: { enabled: true } }],
  ['gemini', 'home/.gemini/mcp-oauth-tokens.json', [{ serverName: 'db' }]],
  ['gemini', 'home/.gemini/agents/a.md', '---\ntools:\n  - mcp_db_*\n---\n'],
  ['cursor', 'home/.cursor/projects/p/mcp-disabled.json', ['db']],
  [
    'cursor',
    'home/.config/Cursor/User/globalStorage/state.vscdb',
    '\0cursor/disabledGlobalMcpServers["user-db"]\x03"user-web"',
  ],
  [
    'vscode',
    `${CODE}/workspaceStorage/1/state.vscdb`,
    '\0mcp.enablement[["mcp.config.usrlocal.db",false],["mcp.config.usrlocal.web",true]]',
  ],
  ['vscode', `${CODE}/settings.json`, { 'chat.tools.eligibleForAutoApproval': { 'db/drop': false, 'web/get': true } }],
  ['vscode', 'project/.github/agents/a.agent.md', "---\ntools: ['edit', 'db/query']\n---\n"],
])('%s keeps a server because of %s', (id, path, content) => {
  const { write, stays } = having(id, two)
  const file = write(path, content)
  expect(stays()).toEqual({ db: expect.stringContaining(file) })
})

test('the rules of another folder that the editor has opened count', () => {
  const { write, plan, root } = having('cursor', two)
  write('home/.config/Cursor/User/workspaceStorage/1/workspace.json', { folder: pathToFileURL(join(root, 'other')) })
  write('other/.cursor/cli.json', { permissions: { deny: ['Mcp(db:drop)'] } })
  expect(plan().steps[0]?.deny).toEqual(['db/drop'])
})

test.each([
  ['vscode', { ...local(), env: { KEY: '${input:key}' } }, '${input:key}'],
  ['vscode', { ...local(), sandboxEnabled: true }, 'sandbox'],
  ['cursor', local('${workspaceFolder}'), '${workspaceFolder}'],
  ['cursor', { url: 'https://example.com/mcp' }, 'may hold a login'],
  ['cursor', { command: 'npx -y server' }, 'whole command line'],
  ['claude-desktop', { ...local('Authorization:${AUTH}'), env: { AUTH: 'a' } }, '${AUTH}'],
  ['claude-desktop', { ...local(), toolPolicy: {} }, '"toolPolicy"'],
  ['claude-code', { ...local('Authorization:${AUTH}'), env: { AUTH: 'a' } }, '${AUTH}'],
  ['claude-code', { type: 'ws', url: 'wss://example.com' }, 'transport'],
  ['claude-code', { ...local(), disabled: true }, 'disabled'],
  ['claude-code', local('sluice-gateway'), 'Sluice gateway'],
  ['claude-code', { command: 1 }, 'not one that the gateway can run'],
  ['gemini', { ...local(), timeout: 3_600_000 }, 'timeout'],
])('%s keeps the entry %j', (id, entry, reason) => {
  expect(having(id, { entry }).stays()).toEqual({ entry: expect.stringContaining(reason) })
})

test("Gemini's trust is not spread, and its variables reach the one server", async () => {
  const db = {
    ...local('$HOME'),
    env: { KEY: '$KEY' },
    cwd: 'db',
    trust: true,
    timeout: 5000,
    includeTools: ['get(a)'],
  }
  const { apply, file, config } = having('gemini', { db })
  await apply()
  expect(jsonOf(config).mcpServers.db).toEqual({
    ...local('${SLUICE_VAR_HOME:-${HOME:-$HOME}}'),
    env: { KEY: '${SLUICE_VAR_KEY:-${KEY:-}}' },
    cwd: '${workspaceFolder}/db',
    includeTools: ['get'],
    callTimeoutMs: 5000,
    roots: true,
  })
  const { command, args, ...rest } = jsonOf(file).mcpServers.sluice ?? {}
  expect(rest).toEqual({ type: 'stdio', env: { SLUICE_VAR_HOME: '${HOME}', SLUICE_VAR_KEY: '${KEY}' } })
})

test("in a project's file, ${workspaceFolder} is the project", async () => {
  const { write, plan, project } = world('vscode')
  write('project/.vscode/mcp.json', { servers: { db: local('${workspaceFolder}/a.db') } })
  const [config] = plan({ project: true }).changes
  expect(JSON.parse(config?.after ?? '').mcpServers.db.args).toEqual([`${project}/a.db`])
})

test('two clients with different servers of one name each keep their own', async () => {
  const first = having('cursor', { db: local('test') })
  const second = world('gemini', 'linux', first)
  second.write(GEMINI, { mcpServers: { db: local('live') } })
  await first.apply()
  const config = second.plan().steps[0]?.gateway?.config ?? ''
  await second.apply()
  expect([first.config, config].map((file) => jsonOf(file).mcpServers.db?.args)).toEqual([['test'], ['live']])
})

test('a file that two clients read through a link is left alone', () => {
  const { file, home, stays } = having('cursor', two)
  mkdirSync(join(home, '.gemini'))
  symlinkSync(file, join(home, '.gemini', 'settings.json'))
  expect(stays().db).toContain('Gemini CLI reads the same file')
})
