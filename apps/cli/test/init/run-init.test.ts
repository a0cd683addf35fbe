import { existsSync, readdirSync, readFileSync, rmSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { announceGateway } from '@sluice-mcp/live-gateways'
import { createSandbox } from '@sluice-mcp/test-kit'
import { expect, onTestFinished, test } from 'vitest'
import { GatewayCopy } from '../../src/init/gateway-copy.js'
import { runInit } from '../../src/init/run-init.js'
import { Output } from '../../src/shell/output.js'
import { ownShell } from '../../src/shell/own-shell.js'

const ALL = { client: 'all', yes: true }

/** Cursor and Gemini CLI with one server each, and a user at a terminal. */
function setUp(typed = []) {
  const { write, root, home, project, remove } = createSandbox()
  onTestFinished(remove)
  const source = dirname(write('install/sluice-gateway.js', 'first'))
  const copy = new GatewayCopy(source, join(root, 'copy'))
  const options = {
    machine: { platform: process.platform, home, cwd: project, env: {}, root },
    stateFolder: join(root, 'state'),
    store: join(root, 'results'),
    userConfigs: [join(root, 'config.json')],
    gateway: ['node', copy.script],
    anyway: [],
  }
  const files = ['home/.cursor/mcp.json', 'home/.gemini/settings.json'].map((file) =>
    write(file, { mcpServers: { db: { command: 'db' } } }),
  )
  const shell = {
    ...ownShell(),
    tty: { stdin: true, stdout: true, stderr: true },
    write: async () => {},
    ask: async () => typed.shift() ?? '',
  }
  return {
    write,
    source,
    copy,
    /** Resolves with the failure, if any. */
    init: (answers, more) =>
      runInit({ ...options, ...more }, answers, copy, { shell, out: new Output(shell) }).catch(
        ({ message }) => message,
      ),
    servers: () => files.flatMap((file) => Object.keys(JSON.parse(readFileSync(file, 'utf8')).mcpServers)),
  }
}

test.each([
  [['gemini', 'y'], ['db', 'db', 'sluice'], undefined],
  [['gemnii', 'all', 'y'], ['db', 'sluice', 'db', 'sluice'], undefined],
  [['gemini', ''], ['db', 'db'], 'Nothing was changed.'],
  [[''], ['db', 'db'], 'Nothing was changed.'],
])('on a terminal, the answers %j leave the servers %j', async (answers, expected, failure) => {
  const unasked = [...answers]
  const { init, servers } = setUp(unasked)
  expect(await init({})).toBe(failure)
  expect(servers()).toEqual(expected)
  expect(unasked).toEqual([])
})

test('undo takes every client back, whatever the files of a client that was never set up', async () => {
  const { init, servers, write } = setUp()
  await init(ALL)
  write('home/.codex/config.toml', 'broken = ')
  expect(await init({ yes: true }, { undo: true })).toBeUndefined()
  expect(servers()).toEqual(['db', 'db'])
})

test('undo fails for a client that is set up and cannot be read, once it has done the others', async () => {
  const { init, write } = setUp()
  await init(ALL)
  const gemini = write('home/.gemini/settings.json', '{')
  expect(await init({ yes: true }, { undo: true })).toContain('settings.json')
  expect(readFileSync(join(gemini, '../../.cursor/mcp.json'), 'utf8')).not.toContain('wrap')
})

test("a fault in the user's config stops init, and never undo", async () => {
  const { init, servers, write } = setUp()
  write('config.json', { mcpServers: {}, sluice: { deny: ['db/drop'], groups: { all: ['db'] } } })
  expect(await init(ALL)).toBeUndefined()
  write('config.json', { sluice: { denny: ['db/drop'] } })
  expect(await init({ dryRun: true })).toContain('Did you mean "deny"?')
  await init({ yes: true }, { undo: true })
  expect(servers()).toEqual(['db', 'db'])
})

test('no file of the gateway is removed while one runs', async () => {
  const { init, write, source, copy } = setUp()
  const folder = dirname(copy.script)
  announceGateway(dirname(folder), { via: 'wrap', clients: [], project: '', startedAt: '', servers: [] })
  for (const version of ['1', '2', '3']) {
    rmSync(source, { recursive: true })
    write(`install/chunk-${version}.js`, '')
    write('install/sluice-gateway.js', version)
    await init(ALL)
  }
  expect(existsSync(join(folder, 'chunk-1.js'))).toBe(true)
})

test('init updates and repairs the gateway although no entry changes, and keeps one version before', async () => {
  const { init, write, source, copy } = setUp()
  for (const version of ['1', '2', '3']) {
    rmSync(source, { recursive: true })
    write(`install/chunk-${version}.js`, '')
    write('install/sluice-gateway.js', version)
    await init(ALL)
    expect(readFileSync(copy.script, 'utf8')).toBe(version)
  }
  const folder = dirname(copy.script)
  expect(readdirSync(folder).sort()).toEqual(['chunk-2.js', 'chunk-3.js', 'package.json', 'sluice-gateway.js'])

  rmSync(join(folder, 'chunk-3.js'))
  await init({ dryRun: true })
  expect(copy.isStale).toBe(true)
  await init({ yes: true })
  expect(existsSync(join(folder, 'chunk-3.js'))).toBe(true)
})
