import { expect, test } from 'vitest'
import { restrictionsOn } from '../src/restrictions.js'
import { world } from './world.js'

const toolsUnder = (wanted) => (servers, machine) => [
  ...new Set(restrictionsOn(servers, machine).flatMap(({ effect, patterns }) => (effect === wanted ? patterns : []))),
]
const deniedTools = toolsUnder('deny')

test('the denials of every client count, and those of another project do not', () => {
  const { write, options, root } = world('claude-code')
  write('home/.claude.json', { projects: { [`${root}/other`]: {} } })
  write('home/.claude/settings.json', { permissions: { deny: ['mcp__db__drop', 'Bash(rm *)'] } })
  write('other/.claude/settings.json', { permissions: { deny: ['mcp__db__query'] } })
  write('home/.gemini/policies/a.toml', '[[rule]]\nmcpName = "db"\ntoolName = "wipe"\ndecision = "deny"\npriority = 1')
  expect(deniedTools(['db', 'web'], options.machine)).toEqual(['db/drop', 'db/wipe'])
})

test.each([
  ['home/.codex/config.toml', '[mcp_servers.db]\ncommand = "db"\ndisabled_tools = ["drop"]', ['db/drop']],
  ['home/.cursor/cli-config.json', { permissions: { deny: ['Mcp(user-db:drop)', 'Shell(rm)'] } }, ['db/drop']],
  ['home/.gemini/settings.json', { mcpServers: { db: { excludeTools: ['drop'] } } }, ['db/drop']],
  [
    'home/.config/opencode/opencode.json',
    { permission: { '*': 'deny', 'db_*': 'ask', db_drop: 'deny' } },
    ['web/*', 'db/drop'],
  ],
  ['project/.claude/settings.json', { permissions: { deny: ['mcp__web'] } }, ['web/*']],
  [
    'home/.config/zed/settings.json',
    { agent: { tool_permissions: { tools: { 'mcp:db:drop': { default: 'deny' } } } } },
    ['db/drop'],
  ],
  [
    'home/.gemini/policies/a.toml',
    'rule = [{ toolName = "*", decision = "deny", priority = 1 }, { mcpName = "db", toolName = "*", decision = "allow", priority = 2 }]',
    ['web/*'],
  ],
  // Someone who has switched a server off in a client may well run it through Sluice.
  ['home/.gemini/mcp-server-enablement.json', { db: { enabled: false } }, []],
])('%s with %j denies %j', (file, content, denied) => {
  const { write, options } = world('claude-code')
  write(file, content)
  expect(deniedTools(['db', 'web'], options.machine)).toEqual(denied)
})

test.each([
  ['project/.claude/settings.json', { permissions: { ask: ['mcp__db__drop', 'Bash(rm *)'] } }, ['db/drop']],
  ['home/.codex/config.toml', '[mcp_servers.db.tools.drop]\napproval_mode = "prompt"', ['db/drop']],
  ['home/.codex/config.toml', '[mcp_servers.web]\ndefault_tools_approval_mode = "prompt"', ['web/*']],
  ['home/.config/opencode/opencode.json', { permission: { '*': 'ask', db_drop: 'ask' } }, ['db/drop']],
  [
    'home/.config/zed/settings.json',
    { agent: { tool_permissions: { tools: { 'mcp:db:drop': { default: 'confirm' } } } } },
    ['db/drop'],
  ],
  [
    'home/.gemini/policies/a.toml',
    'rule = [{ toolName = "*", decision = "ask_user" }, { mcpName = "db", toolName = "drop", decision = "ask_user" }]',
    ['db/drop'],
  ],
])('%s with %j asks about %j', (file, content, asked) => {
  const { write, options } = world('claude-code')
  write(file, content)
  expect(toolsUnder('ask')(['db', 'web'], options.machine)).toEqual(asked)
})
