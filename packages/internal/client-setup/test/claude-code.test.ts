import { join } from 'node:path'
import { expect, test } from 'vitest'
import { jsonOf, local, textOf, type World, world } from './world.js'

const STATE = 'home/.claude.json'
const SETTINGS = 'home/.claude/settings.json'

function claude(own: object = {}, platform?: NodeJS.Platform): World {
  const made = world('claude-code', platform)
  made.write(STATE, { mcpServers: { db: local('db'), 'my.web': local('web') }, projects: { [made.project]: own } })
  return made
}

test.each([
  ['mcp__db__drop', ['db/drop']],
  ['mcp__db', ['db/*']],
  ['mcp__db__*', ['db/*']],
  ['mcp__d*', ['db/*']],
  ['mcp__db__drop_*', ['db/drop_*', 'db/drop?*']],
  ['mcp__my_web__post', ['my.web/post']],
  ['*drop', ['db/*drop', 'my.web/*drop']],
  ['mcp__dbx__drop', []],
  ['Bash(rm *)', []],
])('the deny rule %s becomes %j', (rule, deny) => {
  const { write, plan } = claude()
  write(SETTINGS, { permissions: { deny: [rule] } })
  expect(plan().steps[0]).toMatchObject({ moves: ['db', 'my.web'], deny })
})

test.each(['project/.claude/settings.json', 'project/.claude/settings.local.json'])(
  'a deny rule in %s is carried, also when init runs elsewhere',
  (file) => {
    const { write, plan, options, home } = claude()
    write(file, { permissions: { deny: ['mcp__db__drop'] } })
    const [step] = plan({ machine: { ...options.machine, cwd: home } }).steps
    expect(step).toMatchObject({ deny: ['db/drop'], notes: [expect.stringContaining('in every project')] })
  },
)

const hook = (event: string, matcher: string, handler: object = { command: 'check' }): object => ({
  hooks: { [event]: [{ matcher, hooks: [handler] }] },
})

test.each([
  ['ask rule mcp__db__drop', SETTINGS, { permissions: { ask: ['mcp__db__drop'] } }],
  ['deny rule mcp__db__query(…)', SETTINGS, { permissions: { deny: ['mcp__db__query(sql:*)'] } }],
  ['in one project alone', 'project/.claude/settings.json', { permissions: { deny: ['mcp__db'] } }],
  ['managed deny rule', 'etc/claude-code/managed-settings.json', { permissions: { deny: ['mcp__db__drop'] } }],
  ['deniedMcpServers', 'etc/claude-code/managed-settings.d/a.json', { deniedMcpServers: [{ serverName: 'db' }] }],
  ['PreToolUse hook matches', SETTINGS, hook('PreToolUse', '^(Edit|mcp__db__(drop|put).*)$')],
  ['PostToolUse hook names', SETTINGS, hook('PostToolUse', '', { command: 'grep mcp__db__drop' })],
  ['Stop hook names', SETTINGS, hook('Stop', '', { type: 'mcp_tool', server: 'db', tool: 'save' })],
  ['lists its tools', 'home/.claude/agents/a.md', '---\r\nname: a\r\ndisallowedTools:\r\n- mcp__db__drop\r\n---\r\n'],
  ['lists its tools', 'project/.claude/agents/team/a.md', '---\nmcpServers: [db]\ndescription: my.web\n---\n'],
  ['holds a login', 'home/.claude/.credentials.json', { mcpOAuth: { 'db|1': { serverName: 'db' } } }],
  ['one hides the other', 'project/.mcp.json', { mcpServers: { db: local('other') } }],
])('a server stays, and the plan says "%s" (%s)', (reason, file, content) => {
  const { write, plan } = claude()
  write(file, content)
  const stays = [{ server: 'db', reason: expect.stringContaining(reason) }]
  expect(plan({ anyway: ['db'] }).steps[0]).toMatchObject({ moves: ['my.web'], stays })
})

test.each([
  [SETTINGS, { permissions: { deny: ['mcp__*'] } }],
  [SETTINGS, { permissions: { ask: ['mcp__*__drop'] } }],
  [SETTINGS, { permissions: { allow: ['mcp__sluice'] } }],
  [SETTINGS, { allowedMcpServers: [{ serverName: 'db' }] }],
  [SETTINGS, hook('PreToolUse', 'mcp__.*__write.*')],
  [SETTINGS, hook('PreToolUse', '*')],
  ['etc/claude-code/managed-mcp.json', {}],
])('nothing moves when %s holds %j', (file, content) => {
  const { write, plan } = claude()
  write(file, content)
  expect(plan().changes).toEqual([])
})

test.each([
  hook('PreToolUse', 'Bash|Edit'),
  hook('PreToolUse', '^(Write|Notebook.*)$'),
  hook('PostToolUse', '*'),
  hook('Stop', ''),
])('the hook %j holds nothing back', (settings) => {
  const { write, stays } = claude()
  write(SETTINGS, settings)
  expect(stays()).toEqual({})
})

test("an enabled plugin's hook counts, and --anyway overrules the doubt", () => {
  const { write, root, stays } = claude()
  write('plugin/hooks/hooks.json', hook('PreToolUse', ''))
  write('home/.claude/plugins/installed_plugins.json', { plugins: { 'p@m': [{ installPath: join(root, 'plugin') }] } })
  expect(stays()).toEqual({})
  write(SETTINGS, { enabledPlugins: { 'p@m': true } })
  expect(stays({ anyway: ['db'] })).toEqual({ 'my.web': expect.stringContaining('--anyway my.web') })
})

test('a server that is disabled in one project stays', () => {
  expect(claude({ disabledMcpServers: ['db'] }).stays()).toEqual({ db: expect.stringContaining('disabled') })
})

test('a remote server stays where the logins are in the Keychain', () => {
  const stays = (platform: NodeJS.Platform): string[] => {
    const made = world('claude-code', platform)
    const web = { type: 'http', url: 'https://example.com/mcp' }
    made.write(STATE, {
      mcpServers: { web, keyed: { ...web, headers: { Authorization: 'a' } }, app: { ...web, oauth: {} } },
    })
    return Object.keys(made.stays())
  }
  expect([stays('linux'), stays('darwin')]).toEqual([['app'], ['web', 'app']])
})

test("a project's local servers get a gateway of that project alone", async () => {
  const { apply, plan, config, project, home } = claude({ mcpServers: { dev: local('dev') } })
  const gateway = plan().steps[1]?.gateway
  await apply()
  expect(Object.keys(jsonOf(config).mcpServers)).toEqual(['db', 'my.web'])
  expect(Object.keys(jsonOf(gateway?.config ?? '').mcpServers)).toEqual(['dev'])
  const { projects } = JSON.parse(textOf(join(home, '.claude.json')))
  expect(projects[project].mcpServers).toEqual({
    'sluice-local': expect.objectContaining({ args: expect.arrayContaining([gateway?.config]) }),
  })
})

test("a project's file is edited only with --project, and then only for approved servers", () => {
  const answers = { enabledMcpjsonServers: ['yes', 'no'], disabledMcpjsonServers: ['no'] }
  const { write, plan } = claude({ hasTrustDialogAccepted: true, ...answers })
  const file = write('project/.mcp.json', { mcpServers: { yes: local(), no: local(), pending: local() } })
  expect(plan().changes.map((change) => change.file)).not.toContain(file)
  expect(plan({ project: true }).steps[1]).toMatchObject({
    moves: ['yes'],
    stays: ['no', 'pending'].map((server) => ({ server, reason: expect.stringContaining('not approved') })),
    notes: expect.arrayContaining([expect.stringContaining("this machine's paths")]),
  })
})

test('a folder that is not trusted cannot approve its own servers', () => {
  const { write, stays } = claude()
  write('project/.mcp.json', { mcpServers: { theirs: local() } })
  write('project/.claude/settings.json', { enableAllProjectMcpServers: true })
  expect(stays({ project: true })).toEqual({ theirs: expect.stringContaining('not approved') })
})

test('settings that cannot be read stop the move, since they may hold a denial', () => {
  const { write, plan } = claude()
  const file = write(SETTINGS, '{\n"permissions": {"deny": ["mcp__db"}')
  expect(plan).toThrow(`Cannot read ${file}: line 2`)
})
