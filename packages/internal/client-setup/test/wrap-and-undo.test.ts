import {
  chmodSync,
  existsSync,
  lstatSync,
  mkdirSync,
  readdirSync,
  rmSync,
  statSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs'
import { join } from 'node:path'
import { onWindows } from '@sluice-mcp/test-kit'
import { expect, test } from 'vitest'
import { carryOut } from '../src/carry-out.js'
import { clients } from '../src/clients/index.js'
import { commandLineOf } from '../src/entries/command-line.js'
import { local, parsed, textOf, world } from './world.js'

const WRAP = ['/bin/node', '/sluice/sluice-gateway.js', 'wrap']
const pathFlags = ({ store, stateFolder, userConfigs }) => [
  '--store',
  store,
  '--state',
  stateFolder,
  '--user-config',
  userConfigs[0],
]
const NAMES = ['--expose', 'names']
const wordsOf = (entry) => commandLineOf(entry).words

const jsonc = (key, entry) => `{\n  // mine\n  "${key}": {\n    "db": ${entry} // the database\n  }\n}\n`
const PLAIN = '{ "command": "npx", "args": ["-y", /* pinned */ "db"], "env": { "KEY": "s3cret" } }'
const TOML = `# mine\n[mcp_servers.db]\ncommand = 'npx' # the database\nargs = [\n  "-y", # pinned\n  "db",\n]\n\n[mcp_servers.db.env]\nKEY = "s3cret"\n`

const SAMPLES = [
  ['claude-code', '.claude.json', 'mcpServers', [], PLAIN],
  ['claude-desktop', '.config/Claude/claude_desktop_config.json', 'mcpServers', NAMES, PLAIN],
  ['cursor', '.cursor/mcp.json', 'mcpServers', [], PLAIN],
  ['vscode', '.config/Code/User/mcp.json', 'servers', [], PLAIN],
  ['gemini', '.gemini/settings.json', 'mcpServers', NAMES, PLAIN],
  ['codex', '.codex/config.toml', 'mcp_servers', [], undefined],
  ['copilot', '.copilot/mcp-config.json', 'mcpServers', NAMES, PLAIN.replace('{', '{ "tools": ["*"],')],
  ['opencode', '.config/opencode/opencode.jsonc', 'mcp', NAMES, '{ "type": "local", "command": ["npx", "-y", "db"] }'],
  ['cline', '.cline/data/settings/cline_mcp_settings.json', 'mcpServers', [], `{ "transport": ${PLAIN} }`],
  ['zed', '.config/zed/settings.json', 'context_servers', [], PLAIN],
  ['zed', '.config/zed/settings.json', 'context_servers', [], `{ "command": ${PLAIN.replace('command', 'path')} }`],
  ['windsurf', '.codeium/windsurf/mcp_config.json', 'mcpServers', [], PLAIN],
  ['antigravity', '.gemini/config/mcp_config.json', 'mcpServers', [], PLAIN],
]

const filesBelow = (folder) =>
  readdirSync(folder, { recursive: true }).filter((path) => statSync(join(folder, path)).isFile())

test.each(SAMPLES)(
  '%s is wrapped once, and undone to the byte without saved state',
  async (id, path, key, flags, entry) => {
    const { write, apply, plan, options, home } = world(id)
    const original = entry ? jsonc(key, entry) : TOML
    const file = write(`home/${path}`, original)
    expect(JSON.stringify([plan().steps, plan().extras])).not.toContain('s3cret')

    await apply()
    const { db, sluice } = parsed(file)[key]
    expect(wordsOf(db)).toEqual([...WRAP, '--name', 'db', ...flags, ...pathFlags(options), '--', 'npx', '-y', 'db'])
    expect(wordsOf(sluice)).toEqual([...options.gateway, 'results', ...pathFlags(options)])
    expect(textOf(file)).toMatch(/mine.*the database/s)
    expect(plan().changes).toEqual([])

    rmSync(options.stateFolder, { recursive: true })
    await apply({ undo: true })
    expect(textOf(file)).toBe(original)
    expect(filesBelow(home)).toEqual([join(path)])
  },
)

test('every client has a sample', () => {
  expect([...new Set(SAMPLES.map(([id]) => id))]).toEqual(clients.map(({ id }) => id))
})

test.each([
  ['win32', 'claude-desktop', 'AppData/Roaming/Claude/claude_desktop_config.json'],
  ['darwin', 'claude-desktop', 'Library/Application Support/Claude/claude_desktop_config.json'],
])('on %s, %s keeps its servers in %s', (platform, id, path) => {
  const { write, plan } = world(id, platform)
  write(`home/${path}`, { mcpServers: { db: local() } })
  expect(plan().steps).toMatchObject([{ wraps: ['db'] }])
})

function claude(mcpServers, settings) {
  const made = world('claude-code')
  const file = made.write('home/.claude.json', JSON.stringify({ mcpServers }, null, 2))
  if (settings) made.write('home/.claude/settings.json', settings)
  return { ...made, file, settings: join(made.home, '.claude', 'settings.json') }
}

test('what was empty, or missing, is so again after undo', async () => {
  const { apply, file, settings } = claude({ a: local(), b: { command: 'b' } }, '{ "permissions": { "allow": [] } }')
  const before = [file, settings].map(textOf)
  await apply()
  expect(parsed(settings).permissions.allow).toEqual(['mcp__sluice__read_result'])
  await apply({ undo: true })
  expect([file, settings].map(textOf)).toEqual(before)
})

test('undo keeps later edits, also after the client has rewritten its file', async () => {
  const { apply, file, settings } = claude({ db: local('a') })
  await apply()
  const state = parsed(file)
  state.mcpServers.db.args.push('b')
  state.mcpServers.added = local()
  writeFileSync(file, JSON.stringify({ ...state, starts: 2 }, null, 4))
  writeFileSync(settings, JSON.stringify({ permissions: { allow: ['Read', ...parsed(settings).permissions.allow] } }))
  await apply({ undo: true })
  expect(parsed(file)).toEqual({ mcpServers: { db: local('a', 'b'), added: local() }, starts: 2 })
  expect(parsed(settings)).toEqual({ permissions: { allow: ['Read'] } })
})

test("the user's own gateways stay as they are, and ours takes the other name", async () => {
  const own = {
    sluice: { command: 'node', args: ['/x/sluice-gateway.js', '--config', 'mine.json'] },
    byHand: { command: 'npx', args: ['-y', '@sluice-mcp/gateway-mcp', 'wrap', '--', 'server'] },
  }
  const { apply, file, settings } = claude(
    { ...own, db: local('x') },
    { permissions: { allow: ['mcp__sluice__read_result'] } },
  )
  await apply()
  expect(parsed(file).mcpServers).toMatchObject({ ...own, 'sluice-results': { command: '/bin/node' } })
  expect(parsed(settings).permissions.allow).toContain('mcp__sluice-results__read_result')
  await apply({ undo: true })
  expect(parsed(file).mcpServers).toEqual({ ...own, db: local('x') })
  expect(parsed(settings).permissions.allow).toEqual(['mcp__sluice__read_result'])
})

test('a later run follows Sluice to where it is now, and keeps the flags that the user added', async () => {
  const { options, apply, file, plan } = claude({ db: local('x') })
  await apply()
  writeFileSync(file, textOf(file).replace('"--name"', '"--eager", "--name"'))
  const moved = { gateway: ['/new/node', '/new/sluice-gateway.js'], store: '/elsewhere' }
  expect(plan(moved).steps).toMatchObject([{ renews: ['db'] }])
  await apply(moved)
  const { db, sluice } = parsed(file).mcpServers
  expect(wordsOf(db)).toEqual([
    ...moved.gateway,
    'wrap',
    '--eager',
    '--name',
    'db',
    ...pathFlags(options),
    '--',
    'server',
    'x',
  ])
  expect(wordsOf(sluice)).toEqual([...moved.gateway, 'results', ...pathFlags(options)])
})

test("a project's file waits for --project, and undo finds it from anywhere", async () => {
  const { write, apply, stays, options, home } = world('cursor')
  const file = write('project/.cursor/mcp.json', { mcpServers: { db: local('x') } })
  const original = textOf(file)
  expect(stays().db).toContain('--project')
  await apply({ project: true })
  expect(wordsOf(parsed(file).mcpServers.db)).toContain('wrap')
  expect(Object.keys(parsed(join(home, '.cursor/mcp.json')).mcpServers)).toEqual(['sluice'])
  await apply({ undo: true, machine: { ...options.machine, cwd: home } })
  expect(textOf(file)).toBe(original)
  expect(existsSync(join(home, '.cursor/mcp.json'))).toBe(false)
})

test("Claude Code's lists for single projects are wrapped too", async () => {
  const { write, apply, project } = world('claude-code')
  const file = write('home/.claude.json', { projects: { [project]: { mcpServers: { dev: local() } } } })
  await apply()
  expect(wordsOf(parsed(file).projects[project].mcpServers.dev)).toContain('wrap')
  expect(Object.keys(parsed(file).mcpServers)).toEqual(['sluice'])
})

test('an entry with a list of allowed tools is listed whole', async () => {
  const { write, apply } = world('gemini')
  const file = write('home/.gemini/settings.json', { mcpServers: { db: { ...local(), includeTools: ['query'] } } })
  await apply()
  expect(parsed(file).mcpServers.db.args).not.toContain('--expose')
})

test.skipIf(process.platform === 'win32')('a link and a mode are kept, and the backup is private', async () => {
  const { write, apply, home } = world('cursor')
  const target = write('dotfiles/mcp.json', { mcpServers: { db: local() } })
  const original = textOf(target)
  chmodSync(target, 0o640)
  mkdirSync(join(home, '.cursor'))
  symlinkSync(target, join(home, '.cursor/mcp.json'))
  const copy = join(await apply(), '1-mcp.json')
  expect(lstatSync(join(home, '.cursor/mcp.json')).isSymbolicLink()).toBe(true)
  if (!onWindows) expect([target, copy].map((file) => statSync(file).mode & 0o777)).toEqual([0o640, 0o600])
  expect(textOf(copy)).toBe(original)
})

test('a plan is not carried out if the servers have changed since it was shown', async () => {
  const { write, plan, options, file } = claude({ db: local() })
  const shown = plan()
  write('home/.claude.json', { mcpServers: { db: local(), web: local() } })
  await expect(carryOut(clients[0], shown, options)).rejects.toThrow('have changed since')
  expect(parsed(file).mcpServers.db).toEqual(local())
})
