import { expect, test } from 'vitest'
import { userServers } from '../src/user-servers.js'
import { world } from './world.js'

const CODEX = `[mcp_servers.db]
command = "db"
cwd = "data"
enabled_tools = ["query", "drop"]
disabled_tools = ["drop"]

[mcp_servers.web]
url = "https://example.com/mcp"
bearer_token_env_var = "WEB_KEY"
`
const db = { command: 'db', args: [] }

test.each([
  [
    'codex',
    '.codex/config.toml',
    CODEX,
    {
      db: { ...db, cwd: '${workspaceFolder}/data', includeTools: ['query', 'drop'], excludeTools: ['drop'] },
      web: { url: 'https://example.com/mcp', headers: { Authorization: 'Bearer ${WEB_KEY}' } },
    },
  ],
  [
    'opencode',
    '.config/opencode/opencode.json',
    { mcp: { db: { type: 'local', command: ['db'], environment: { KEY: '{env:DB_KEY}' } } } },
    { db: { ...db, env: { KEY: '${DB_KEY:-}' } } },
  ],
  [
    'gemini',
    '.gemini/settings.json',
    { mcpServers: { db: { ...db, env: { KEY: '$DB_KEY' }, trust: true }, off: db }, mcp: { excluded: ['off'] } },
    { db: { ...db, env: { KEY: '${DB_KEY:-$DB_KEY}' } } },
  ],
  [
    'copilot',
    '.copilot/mcp-config.json',
    { mcpServers: { db: { ...db, tools: [] } } },
    { db: { ...db, includeTools: [] } },
  ],
  ['vscode', '.config/Code/User/mcp.json', { servers: { db, boxed: { ...db, sandboxEnabled: true } } }, { db }],
])("once %s is set up, its servers read as Sluice's config would have them", async (id, file, content, servers) => {
  const { write, apply, options } = world(id)
  const read = () => userServers(options.machine, options.stateFolder).servers
  write(`home/${file}`, content)
  expect(read()).toEqual({})
  await apply()
  expect(read()).toEqual(servers)
})

test("Claude Code's local servers count in their project, and beat the user's", async () => {
  const { write, apply, options, project, root } = world('claude-code')
  const local = { command: 'local', args: [] }
  const projects = { [project]: { mcpServers: { db: local } }, [root]: { mcpServers: { above: local } } }
  write('home/.claude.json', { mcpServers: { db }, projects })
  await apply()
  const serversIn = (cwd, folder) => userServers({ ...options.machine, cwd }, options.stateFolder, folder).servers
  expect(serversIn(`${project}/src`, project)).toEqual({ db: local })
  expect(serversIn(`${root}/other`, `${root}/other`)).toEqual({ db })
})
