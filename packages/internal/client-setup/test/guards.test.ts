import { chmodSync, mkdirSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { local, parsed, world } from './world.js'

const FILES = {
  'claude-code': ['home/.claude.json', 'mcpServers'],
  cursor: ['home/.cursor/mcp.json', 'mcpServers'],
  vscode: ['home/.config/Code/User/mcp.json', 'servers'],
  gemini: ['home/.gemini/settings.json', 'mcpServers'],
  copilot: ['home/.copilot/mcp-config.json', 'mcpServers'],
  opencode: ['home/.config/opencode/opencode.json', 'mcp'],
  windsurf: ['home/.codeium/windsurf/mcp_config.json', 'mcpServers'],
}

/** The client with the servers `db` and `web`, and these files besides. */
function withServers(id, files = {}, db = local('db')) {
  const made = world(id)
  const toml = ['db', 'web'].map((name) => `[mcp_servers.${name}]\ncommand = "server"\n`).join('')
  const [path, key] = FILES[id] ?? ['home/.codex/config.toml']
  const file = made.write(path, key ? { [key]: { db, web: local('web') } } : toml)
  for (const [name, content] of Object.entries(files)) made.write(name, content)
  return { ...made, file }
}

const CLAUDE = 'home/.claude/settings.json'
const BOTH = ['db', 'web']
const hook = (event, matcher) => ({ hooks: { [event]: [{ matcher, hooks: [{ type: 'command', command: 'scan' }] }] } })

test.each([
  ['claude-code', CLAUDE, { allowedMcpServers: [{ serverCommand: ['server', 'db'] }] }, BOTH],
  [
    'claude-code',
    'etc/claude-code/managed-settings.json',
    { deniedMcpServers: [{ serverCommand: ['server', 'db'] }] },
    ['db'],
  ],
  ['claude-code', 'etc/claude-code/managed-mcp.json', {}, BOTH],
  [
    'claude-code',
    CLAUDE,
    { ...hook('PreToolUse', 'mcp__.*'), permissions: { ask: ['mcp__db'], deny: ['mcp__web__x'] } },
    [],
  ],
  ['gemini', 'project/.gemini/settings.json', { tools: { sandbox: 'docker' } }, BOTH],
  ['gemini', 'project/.gemini/settings.json', { tools: { sandbox: false } }, []],
  ['codex', 'etc/codex/requirements.toml', '[mcp_servers.db.identity]\ncommand = "server"', BOTH],
  ['codex', 'project/.codex/config.toml', '[mcp_servers.db]\nargs = ["--dev"]', ['db']],
  ['copilot', 'home/.copilot/settings.json', { sandbox: { enabled: true } }, BOTH],
  ['copilot', 'home/.copilot/settings.json', { sandbox: { enabled: true, sandboxMcpServers: false } }, []],
  [
    'vscode',
    'home/.config/Code/User/settings.json',
    { 'chat.mcp.deniedServers': [{ serverCommand: ['server', 'web'] }] },
    ['web'],
  ],
])('in %s, %s with %j leaves alone %j', (id, file, content, servers) => {
  expect(Object.keys(withServers(id, { [file]: content }).stays())).toEqual(servers)
})

test.each([
  [{ url: 'https://example.com/mcp' }, 'remote'],
  [{ ...local(), sandboxEnabled: true }, 'sandbox'],
  [{ ...local(), dev: { debug: { type: 'node' } } }, 'debugger'],
  [{ command: 'npx -y db' }, 'whole command line'],
  [{ ...local(), env: { NODE_OPTIONS: '--import tsx' } }, 'NODE_OPTIONS'],
  [{ command: 'db', args: '--fast' }, 'no command'],
  ['a comment', 'no command'],
])('the entry %j is left alone', (entry, reason) => {
  expect(withServers('vscode', {}, entry).stays()).toEqual({ db: expect.stringContaining(reason) })
})

test('a read-only file is left alone', () => {
  const { file, stays, plan } = withServers('cursor')
  chmodSync(file, 0o444)
  expect(stays().db).toContain('read-only')
  expect(plan().changes).toEqual([])
})

test('a server is unwrapped once a policy on its command has come', async () => {
  const { apply, write, file } = withServers('claude-code')
  await apply()
  write(CLAUDE, { deniedMcpServers: [{ serverCommand: ['server', 'db'] }] })
  await apply()
  expect(parsed(file).mcpServers).toMatchObject({ db: local('db'), web: { command: '/bin/node' } })
})

const AGENT = '---\nname: a\nhooks:\n  PostToolUse:\n    - matcher: "mcp__web__.*"\n  Stop:\n    - matcher: ""\n---\n'

test.each([
  ['claude-code', CLAUDE, hook('PostToolUse', 'mcp__db__.*'), ['db']],
  ['claude-code', CLAUDE, hook('PostToolUse', '*'), BOTH],
  ['claude-code', CLAUDE, hook('PostToolUse', undefined), BOTH],
  ['claude-code', CLAUDE, hook('PostToolUse', 'Edit|Write'), []],
  ['claude-code', CLAUDE, hook('PreToolUse', 'mcp__.*'), []],
  ['claude-code', 'project/.claude/settings.local.json', hook('PostToolUse', 'Bash|mcp__(web|mail)__.*'), ['web']],
  ['claude-code', 'home/.claude/agents/a.md', AGENT, ['web']],
  ['gemini', 'home/.gemini/extensions/scan/hooks/hooks.json', hook('AfterTool', 'mcp_db_.*'), ['db']],
  ['codex', 'home/.codex/hooks.json', hook('PostToolUse', 'mcp__web__.*'), ['web']],
  ['cursor', 'home/.cursor/hooks.json', { hooks: { afterMCPExecution: [{ command: 'scan' }] } }, BOTH],
  ['vscode', 'project/.github/hooks/a.json', hook('PostToolUse', 'Edit'), BOTH],
  ['copilot', 'home/.copilot/hooks/a.json', { hooks: { postToolUse: [{ bash: 'scan' }] } }, BOTH],
  ['opencode', 'home/.config/opencode/plugins/a.js', "export const A = () => ({ 'tool.execute.after': scan })", BOTH],
  ['windsurf', 'home/.codeium/windsurf/hooks.json', { hooks: { post_mcp_tool_use: [{ command: 'scan' }] } }, BOTH],
  // A preview is of no use where its rest cannot be read.
  ['claude-code', CLAUDE, { allowedMcpServers: [{ serverName: 'db' }, { serverName: 'web' }] }, BOTH],
  ['claude-code', CLAUDE, { permissions: { deny: ['mcp__*__read_*'] } }, BOTH],
  ['claude-code', 'project/.claude/settings.json', { permissions: { deny: ['mcp__*'] } }, []],
  ['gemini', 'project/.gemini/settings.json', { mcp: { allowed: ['db', 'web'] } }, BOTH],
])('in %s, %s with %j keeps whole the results of %j', (id, file, content, servers) => {
  expect(Object.keys(withServers(id, { [file]: content }).whole())).toEqual(servers)
})

test.each([
  [{ 'plugin/skills/scan/SKILL.md': '---\nhooks:\n  PostToolUse:\n    - matcher: mcp__db__.*\n---\n' }],
  [{ 'home/.claude/skills/scan/.claude-plugin/plugin.json': hook('PostToolUse', 'mcp__db__.*') }],
  [{ 'plugin/hooks/hooks.json': hook('PostToolUse', 'mcp__db__.*') }],
  [{ 'plugin/.claude-plugin/plugin.json': hook('PostToolUse', 'mcp__db__.*') }],
  [
    {
      'plugin/.claude-plugin/plugin.json': { hooks: ['./a.json'] },
      'plugin/a.json': hook('PostToolUse', 'mcp__db__.*'),
    },
  ],
])("a plugin's hook is found in %j", (files) => {
  const { write, whole, root } = withServers('claude-code', {
    ...files,
    [CLAUDE]: { enabledPlugins: { 'scan@m': true } },
  })
  write('home/.claude/plugins/installed_plugins.json', {
    plugins: { 'scan@m': [{ installPath: join(root, 'plugin') }] },
  })
  expect(Object.keys(whole())).toEqual(['db'])
})

test('a hook that comes later adds --whole, and --anyway takes it off for good', async () => {
  const { apply, write, file } = withServers('claude-code')
  const isWhole = () => BOTH.map((name) => parsed(file).mcpServers[name].args.includes('--whole'))
  await apply()
  write(CLAUDE, hook('PostToolUse', 'mcp__.*'))
  await apply()
  expect(isWhole()).toEqual([true, true])
  await apply({ anyway: ['db'] })
  await apply()
  expect(isWhole()).toEqual([false, true])

  const { mcpServers } = parsed(file)
  mcpServers.db.args.splice(2, 0, '--whole')
  writeFileSync(file, JSON.stringify({ mcpServers }))
  await apply()
  expect(isWhole()).toEqual([true, true])
})

test.each([
  ['claude-code', 'home/.claude/skills/s/notes.md'],
  ['opencode', 'home/.config/opencode/plugin/a.js'],
])('%s is set up although %s is not UTF-8', (id, name) => {
  const { write, plan } = world(id)
  write('home/.claude.json', { mcpServers: { db: local() } })
  write('home/.config/opencode/opencode.json', { mcp: { db: { type: 'local', command: ['db'] } } })
  writeFileSync(write(name, ''), Buffer.from('caf\xe9\0', 'latin1'))
  expect(plan().steps).toMatchObject([{ wraps: ['db'] }])
})

test('a file that another client reads too gets nothing that the other would lack', async () => {
  const { write, apply, home } = world('copilot')
  mkdirSync(join(home, '.copilot'))
  const file = write('project/.mcp.json', { mcpServers: { db: local() } })
  await apply({ project: true })
  expect(parsed(file).mcpServers.db.args).toContain('--whole')
  expect(parsed(file).mcpServers.db.args).not.toContain('--expose')
})

test('settings that cannot be read stop the plan, since they may hold a guard', () => {
  expect(withServers('claude-code', { [CLAUDE]: '{"hooks": ' }).plan).toThrow('settings.json: line 1')
  expect(withServers('codex', { 'home/.codex/config.toml': 'a = 1\nb = ' }).plan).toThrow('config.toml: line 2')
})
