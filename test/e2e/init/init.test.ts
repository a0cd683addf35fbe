import { cpSync, existsSync, readFileSync, rmSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { bins } from '@sluice-mcp/test-kit'
import { expect, test } from 'vitest'
import { setUp } from '../cli/harness.js'

const textOf = (file) => readFileSync(file, 'utf8')
const serversIn = (file) => JSON.parse(textOf(file)).mcpServers
const SERVERS = { mcpServers: { db: { command: 'db', env: { KEY: 's3cret' } } } }

test('without a terminal or --yes, and in a dry run, the plan is shown and nothing is written', async () => {
  const { sandbox, sluice, json } = setUp()
  const file = sandbox.write('home/.cursor/mcp.json', SERVERS)
  const [refused, dry] = await Promise.all([sluice('init'), json('init --dry-run --yes')])
  expect(refused).toMatchObject({ exitCode: 2, stderr: expect.stringContaining('--yes') })
  expect(refused.stdout).toMatch(/wraps +db.*will start at its first use/s)
  expect(dry).toMatchObject({ applied: false, clients: [{ client: 'cursor', steps: [{ wraps: ['db'] }] }] })
  expect(refused.stdout + JSON.stringify(dry)).not.toContain('s3cret')
  expect(textOf(file)).toBe(JSON.stringify(SERVERS))
  expect(['.config', '.local'].filter((name) => existsSync(join(sandbox.home, name)))).toEqual([])
})

test('with several clients, only the one that is named changes, and only once', async () => {
  const { sandbox, sluice, json } = setUp()
  sandbox.write('home/.cursor/mcp.json', SERVERS)
  const other = sandbox.write('home/.gemini/settings.json', SERVERS)
  expect(await sluice('init --yes')).toMatchObject({ exitCode: 2, stderr: expect.stringContaining('cursor, gemini') })
  const applied = async () => (await json('init --client Cursor -y')).applied
  expect([await applied(), await applied()]).toEqual([true, false])
  expect(textOf(other)).toBe(JSON.stringify(SERVERS))
})

test.each([
  ['--client emacs', 'Choose one of claude-code'],
  ['--client gemini', 'settings.json: line 1'],
  ['--client cursor --anyway bd', 'no such server'],
])('init %s is refused with its cause', async (flags, cause) => {
  const { sandbox, sluice } = setUp()
  sandbox.write('home/.cursor/mcp.json', SERVERS)
  sandbox.write('home/.gemini/settings.json', '{"mcpServers": ')
  expect(await sluice(`init ${flags} --yes`)).toMatchObject({ exitCode: 2, stderr: expect.stringContaining(cause) })
})

test('runs at once wrap each client once, and the CLI sees the servers of both', async () => {
  const { sandbox, sluice, stub } = setUp()
  const files = { cursor: 'home/.cursor/mcp.json', gemini: 'home/.gemini/settings.json' }
  for (const [name, file] of Object.entries(files)) {
    sandbox.write(file, { mcpServers: { [name]: stub(name, { tools: ['echo'] }).entry } })
  }
  const runs = await Promise.all(['cursor', 'gemini', 'cursor'].map((name) => sluice(`init --client ${name} --yes`)))
  expect(runs.map(({ exitCode }) => exitCode)).toEqual([0, 0, 0])
  for (const [name, file] of Object.entries(files)) {
    const servers = serversIn(join(sandbox.root, file))
    expect(Object.keys(servers)).toEqual([name, 'sluice'])
    expect(servers[name].args.filter((word) => word === 'wrap')).toHaveLength(1)
    expect((await sluice(`call-tool ${name} echo message=hi`)).stdout).toBe('hi')
  }
})

test("the CLI sees a client's servers beside the user's own, under the client's deny rules, until undo", async () => {
  const { sandbox, sluice, stub, configure } = setUp()
  const db = stub('db', { tools: ['whereabouts', 'drop.table', 'count'] })
  sandbox.write('home/.claude/.claude.json', { mcpServers: { db: { ...db.entry, env: { HERE: '${PWD}' } } } })
  sandbox.write('home/.claude/settings.json', { permissions: { deny: ['mcp__db__drop_table'] } })
  await sluice('init --yes')
  const inShell = (line) => sluice(line, { env: { PWD: '/here' } })
  expect((await inShell('call-tool db whereabouts')).stdout).toContain('"HERE":"/here"')
  expect(await inShell('call-tool db drop.table')).toMatchObject({ exitCode: 2 })

  configure({ own: stub('own', { tools: ['echo'] }).entry }, { deny: ['db/count'] })
  const listed = async () => (await inShell('list-tools')).stdout.match(/echo|whereabouts|drop\.table|count/g)
  expect(new Set(await listed())).toEqual(new Set(['echo', 'whereabouts']))
  const settings = textOf(join(sandbox.home, '.claude/settings.json'))
  sandbox.write('home/.claude/settings.json', '{"permissions": ')
  expect(new Set(await listed())).toEqual(new Set(['echo']))

  sandbox.write('home/.claude/settings.json', settings)
  await sluice('init --undo --yes')
  expect(new Set(await listed())).toEqual(new Set(['echo']))
  expect(db.log('tools/call')).toHaveLength(1)
})

test("in a project's config, a wrapped entry is the server itself, and is still trusted", async () => {
  const { sandbox, sluice, stub } = setUp()
  sandbox.write('project/.mcp.json', { mcpServers: { db: stub('db').entry } })
  await sluice('trust')
  await sluice('init --project --yes')
  expect(serversIn(join(sandbox.project, '.mcp.json')).db.args).toContain('wrap')
  // A second gateway would hand on a preview.
  expect((await sluice('call-tool db large bytes=200000')).stdout).toHaveLength(200_000 - 1)

  const user = join(sandbox.home, '.claude/.claude.json')
  expect((await sluice(['list-tools', '--config', user])).stderr).toContain('has no servers')
})

test('the entries outlive the Sluice that wrote them', async () => {
  const { sandbox, run } = setUp()
  const clone = join(sandbox.root, 'clone')
  cpSync(dirname(bins.cli), join(clone, 'dist'), { recursive: true, filter: (file) => !file.endsWith('.map') })
  sandbox.write('clone/package.json', { type: 'module' })
  const file = sandbox.write('home/.cursor/mcp.json', SERVERS)
  await run(process.execPath, [join(clone, 'dist/sluice.js'), 'init', '--yes'])
  rmSync(clone, { recursive: true })

  const { command, args } = serversIn(file).sluice
  const params = { protocolVersion: '2025-06-18', capabilities: {}, clientInfo: { name: 'test', version: '1' } }
  const child = run(command, args)
  child.stdin.write(`${JSON.stringify({ jsonrpc: '2.0', id: 1, method: 'initialize', params })}\n`)
  child.stdout.once('data', () => child.stdin.end())
  expect((await child).stdout).toContain('serverInfo')
})

test('doctor names an entry that was copied with the name of its original, until init corrects it', async () => {
  const { sandbox, sluice, json, stub } = setUp()
  const file = sandbox.write('home/.cursor/mcp.json', { mcpServers: { db: stub('db').entry } })
  await sluice('init --yes')
  const { db } = serversIn(file)
  sandbox.write('home/.cursor/mcp.json', { mcpServers: { db, live: db } })
  expect((await json('doctor')).warnings).toEqual([expect.stringMatching(/^live in .*mcp\.json runs as db,/)])
  await sluice('init --yes')
  expect((await json('doctor')).warnings).toEqual([])
})
