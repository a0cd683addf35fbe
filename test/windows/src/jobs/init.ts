import assert from 'node:assert/strict'
import { existsSync, readFileSync } from 'node:fs'
import { test } from 'node:test'
import { bins } from '@sluice-mcp/test-kit'
import { call, lowerDrive, User } from './user.js'

const PACKAGED_APP =
  'home/AppData/Local/Packages/Claude_pzs8sxrjxfjjc/LocalCache/Roaming/Claude/claude_desktop_config.json'

const asNotepadSaves = (value: object): string => `\uFEFF${JSON.stringify(value, null, 2).replaceAll('\n', '\r\n')}\r\n`
const parsed = (file: string) => JSON.parse(readFileSync(file, 'utf8').trimStart())

test("init wraps the packaged Claude Desktop's servers, the entries run, and undo gives the same bytes back", async (t) => {
  const user = new User(t)
  const before = asNotepadSaves({ mcpServers: { a: user.behindBatchFile('plain', user.stub('a').entry) } })
  const file = user.sandbox.write(PACKAGED_APP, before)
  const { code, stderr } = await user.sluice(['init', '--client', 'claude-desktop', '--yes'])
  assert.equal(code, 0, stderr)

  const { a, sluice } = parsed(file).mcpServers
  const preview = await call(await user.connect(a), 'large', { bytes: 800_000 })
  const id = /"id":"([^"]+)"/.exec(preview)?.[1]
  assert.match(await call(await user.connect(sluice), 'read_result', { id, lines: '49999' }), /0123456789 word/)

  assert.equal((await user.sluice(['init', '--undo', '--yes'])).code, 0)
  assert.equal(readFileSync(file, 'utf8'), before)
})

test('a project that VS Code knows in small letters is set up once, and undone', async (t) => {
  const user = new User(t)
  const before = asNotepadSaves({ servers: { a: user.stub('a').entry } })
  const file = user.sandbox.write('project/.vscode/mcp.json', before)
  const folder = `file:///${user.sandbox.project.toLowerCase().replace(':', '%3A').replaceAll('\\', '/')}`
  user.sandbox.write('home/AppData/Roaming/Code/User/workspaceStorage/1/workspace.json', { folder })
  user.sandbox.write('home/AppData/Roaming/Code/User/mcp.json', { servers: {} })

  const { stdout, stderr, code } = await user.sluice(['init', '--client', 'vscode', '--project', '--yes'])
  assert.equal(code, 0, stderr)
  assert.equal(stdout.match(/\.vscode.mcp\.json/g)?.length, 1, stdout)
  assert.equal(await call(await user.connect(parsed(file).servers.a), 'count'), '1')
  await user.sluice(['init', '--undo', '--yes'])
  assert.equal(readFileSync(file, 'utf8'), before)
})

test('a server that Claude Code has switched off under a small drive letter stays off', async (t) => {
  const user = new User(t)
  const projects = { [lowerDrive(user.sandbox.project).replaceAll('\\', '/')]: { disabledMcpServers: ['off'] } }
  const mcpServers = { on: user.stub('on').entry, off: user.stub('off').entry }
  user.sandbox.write('home/.claude/.claude.json', { mcpServers, projects })
  await user.sluice(['init', '--client', 'claude-code', '--yes'])
  const count = async (server: string): Promise<string> =>
    (await user.sluice(['call-tool', server, 'count', '--no-daemon'])).stdout
  assert.deepEqual([await count('on'), await count('off')], ['1', ''])
})

test('register writes the file that the packaged Claude Desktop reads, and the entry runs', async (t) => {
  const user = new User(t)
  const file = user.sandbox.write(PACKAGED_APP, asNotepadSaves({}))
  assert.equal((await user.run([bins.controller, 'register', 'claude-desktop'])).code, 0)
  assert.equal(existsSync(user.pathOf('home/AppData/Roaming/Claude')), false)
  const client = await user.connect(parsed(file).mcpServers['sluice-controller'])
  assert.deepEqual(JSON.parse(await call(client, 'claude_list_processes')).processes, [])
})
