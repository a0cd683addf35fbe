import { cpSync, existsSync, readdirSync, rmSync, statSync, utimesSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { bins, isRunning, onWindows } from '@sluice-mcp/test-kit'
import { expect, test } from 'vitest'
import { setUp } from './harness.js'

const whereabouts = async (sluice, options) => JSON.parse((await sluice('call-tool a whereabouts', options)).stdout)
const gone = (...pids) => expect.poll(() => pids.filter(isRunning)).toEqual([])

test('twenty parallel callers start one daemon and one server, on a private socket', async () => {
  const { sluice, json, onlyStub } = setUp()
  const a = onlyStub()
  const calls = await Promise.all(Array.from({ length: 20 }, () => sluice('call-tool a count')))
  expect(new Set(calls.map(({ stdout }) => stdout)).size).toBe(20)
  expect(calls.filter(({ stderr }) => stderr)).toEqual([])
  expect(a.log('start')).toHaveLength(1)
  const { daemons } = await json('daemon status')
  expect(daemons).toMatchObject([{ current: true, servers: ['a'] }])
  if (!onWindows)
    expect([daemons[0].socket, dirname(daemons[0].socket)].map((path) => statSync(path).mode & 0o777)).toEqual([
      0o600, 0o700,
    ])
})

test('a subfolder and another terminal share the servers; other credentials and other projects do not', async () => {
  const { sandbox, sluice, onlyStub } = setUp()
  onlyStub()
  const subfolder = dirname(sandbox.write('project/sub/file', ''))
  sandbox.write('project/.git/HEAD', '')
  const first = await whereabouts(sluice, { cwd: subfolder, env: { TOKEN: 'one', TMUX_PANE: '%1', SHLVL: '1' } })
  expect(first).toMatchObject({ cwd: sandbox.project, env: { TOKEN: 'one' } })
  expect(first.env.TMUX_PANE).toBeUndefined()
  const moved = { TOKEN: 'one', TMUX_PANE: '%2', SHLVL: '2', OLDPWD: '/', _: 'x', TERM: 'xterm' }
  expect((await whereabouts(sluice, { env: moved })).pid).toBe(first.pid)
  expect((await whereabouts(sluice, { env: { TOKEN: 'two' } })).env.TOKEN).toBe('two')
  expect((await whereabouts(sluice)).env.TOKEN).toBeUndefined()
  const other = dirname(sandbox.write('other/file', ''))
  expect((await whereabouts(sluice, { cwd: other, env: { TOKEN: 'one' } })).cwd).toBe(other)
})

test('a variable of the terminal counts once the config reads it', async () => {
  const { sluice, configure, stub } = setUp()
  configure({ a: { ...stub('a').entry, env: { PANE: `\${TMUX_PANE}` } } })
  for (const TMUX_PANE of ['%1', '%2'])
    expect((await whereabouts(sluice, { env: { TMUX_PANE } })).env.PANE).toBe(TMUX_PANE)
})

test('an edit holds for the very next command, and restarts only what changed', async () => {
  const { sandbox, sluice, configure, stub } = setUp()
  const [a, b] = [stub('a').entry, { ...stub('b').entry, envFile: sandbox.write('b.env', 'X=1') }]
  configure({ a, b })
  const count = async (server) => (await sluice(`call-tool ${server} count`)).stdout
  expect([await count('a'), await count('b')]).toEqual(['1', '1'])
  sandbox.write('b.env', 'X=2')
  expect([await count('a'), await count('b')]).toEqual(['2', '1'])
  configure({ a, b }, { deny: ['a/count'] })
  expect((await sluice('call-tool a count')).exitCode).toBe(2)
  configure({ a, b }, { denny: ['a/count'] })
  expect(await sluice('call-tool a count')).toMatchObject({ exitCode: 2, stderr: expect.stringContaining('"deny"') })
  configure({ a })
  expect(await count('a')).toBe('3')
})

test('a new build replaces the daemon, and a call under way still ends', async () => {
  const { sandbox, run, onlyStub } = setUp()
  const a = onlyStub()
  const copy = dirname(sandbox.write('install/package.json', { type: 'module' }))
  cpSync(dirname(bins.cli), copy, { recursive: true, filter: (file) => !file.endsWith('.map') })
  const sluice = (args) => run(process.execPath, [join(copy, 'sluice.js'), ...args.split(' ')])
  const old = await whereabouts(sluice)
  const slow = sluice('call-tool a slow ms=3000')
  await expect.poll(() => a.log('tools/call')).toHaveLength(2)
  utimesSync(join(copy, 'sluice-daemon.js'), 1, 1)
  expect((await whereabouts(sluice)).pid).not.toBe(old.pid)
  expect((await slow).stdout).toBe('done')
  await gone(old.pid)
})

test('a killed daemon takes its servers along, repeats no call, and leaves a socket that stops nobody', async () => {
  const { sluice, json, onlyStub } = setUp()
  const a = onlyStub({ stubborn: true, grandchild: 'attached' })
  const slow = sluice('call-tool a slow ms=600000')
  await expect.poll(() => a.log('tools/call')).toHaveLength(1)
  const [{ pid, socket }] = (await json('daemon status')).daemons
  process.kill(pid, 'SIGKILL')
  expect(await slow).toMatchObject({ exitCode: 4, stderr: expect.stringContaining('may or may not') })
  await gone(a.log('start')[0].pid, a.log('grandchild')[0].pid)
  expect(existsSync(socket)).toBe(true)
  expect((await json('daemon status')).running).toBe(false)
  expect((await sluice('call-tool a count')).stdout).toBe('1')
  expect(a.log('tools/call')).toHaveLength(2)
  expect(existsSync(dirname(socket))).toBe(false)
})

test('a killed caller cancels its call, and an idle daemon leaves with its servers', async () => {
  const { sandbox, sluice, json, onlyStub } = setUp()
  const a = onlyStub()
  const slow = sluice('call-tool a slow ms=600000', { env: { SLUICE_DAEMON_IDLE_MS: '100' } })
  await expect.poll(() => a.log('tools/call')).toHaveLength(1)
  const { pid } = await json('daemon status')
  expect(isRunning(pid)).toBe(true)
  slow.kill('SIGKILL')
  await gone(pid, a.log('start')[0].pid)
  expect(a.log('notifications/cancelled')).toHaveLength(1)
  expect(readdirSync(sandbox.env.TMPDIR).filter((name) => name.startsWith('sluice'))).toEqual([])
})

test('stop returns when the servers have ended, and a daemon whose home is deleted leaves by itself', async () => {
  const { sandbox, sluice, json, onlyStub } = setUp()
  onlyStub({ stubborn: true })
  const server = await whereabouts(sluice)
  const { pid } = await json('daemon status')
  expect(await json('daemon stop')).toEqual({ stopped: [pid] })
  expect(isRunning(server.pid)).toBe(false)
  const next = [(await whereabouts(sluice)).pid, (await json('daemon status')).pid]
  rmSync(sandbox.home, { recursive: true })
  await gone(pid, ...next)
})

test('the daemon works under a long home and temporary folder', async () => {
  const { sandbox, sluice, onlyStub } = setUp()
  onlyStub()
  const long = dirname(sandbox.write(`${'é'.repeat(60)}/${'x'.repeat(100)}/file`, ''))
  const env = { HOME: long, TMPDIR: long, SLUICE_CONFIG: join(sandbox.home, '.claude/.mcp.json') }
  await sluice('call-tool a count', { env })
  expect(await sluice('call-tool a count', { env })).toMatchObject({ stdout: '2', stderr: '' })
  await sluice('daemon stop', { env })
})

test('where no daemon can start, the command still runs, and says so', async () => {
  const { sandbox, sluice, onlyStub } = setUp()
  onlyStub()
  for (const blocked of ['.local', 'Library', 'AppData']) sandbox.write(`home/${blocked}`, '')
  expect(await sluice('call-tool a count')).toMatchObject({
    exitCode: 0,
    stdout: '1',
    stderr: expect.stringContaining('No daemon'),
  })
})

test('past four daemons for a folder, the one that has been idle longest leaves, and never a busy one', async () => {
  const { sluice, onlyStub } = setUp()
  const a = onlyStub()
  const serverFor = async (RUN) => (await whereabouts(sluice, { env: { RUN } })).pid
  const busy = sluice('call-tool a slow ms=600000', { env: { RUN: 'busy' } })
  await expect.poll(() => a.log('tools/call')).toHaveLength(1)
  const servers = [a.log('start')[0].pid]
  for (const run of ['1', '2', '3', '4', '1', '5']) servers.push(await serverFor(run))
  await gone(servers[2])
  expect(servers.map(isRunning)).toEqual([true, true, false, true, true, true, true])
  busy.kill()
})

test.skipIf(onWindows)(
  'a suspended daemon is woken, before a command and during one, and keeps its servers',
  async () => {
    const { sluice, json, onlyStub } = setUp()
    const a = onlyStub()
    await sluice('call-tool a count')
    const { pid } = await json('daemon status')
    process.kill(pid, 'SIGSTOP')
    expect((await sluice('call-tool a count')).stdout).toBe('2')
    const slow = sluice('call-tool a slow ms=1500')
    await expect.poll(() => a.log('tools/call')).toHaveLength(3)
    process.kill(pid, 'SIGSTOP')
    expect((await slow).stdout).toBe('done')
  },
)

test.skipIf(onWindows)('a frozen daemon is named, ended with its servers, and replaced', async () => {
  const { sandbox, sluice, json, onlyStub } = setUp()
  onlyStub()
  const freezer = sandbox.write(
    'freezer.cjs',
    `process.on('SIGUSR2', () => Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 120_000))
    // The seconds that the last command waits for the frozen daemon pass at once.
    const { setInterval } = globalThis
    if (process.argv.includes('count')) {
      globalThis.setInterval = (tick) => {
        globalThis.setInterval = setInterval
        return setInterval(tick, 50)
      }
    }`,
  )
  const options = { env: { NODE_OPTIONS: `--require ${JSON.stringify(freezer)}` } }
  const server = await whereabouts(sluice, options)
  const { pid } = await json('daemon status', options)
  process.kill(pid, 'SIGUSR2')
  expect(await sluice('call-tool a count', options)).toMatchObject({
    stdout: '1',
    stderr: expect.stringContaining(`(pid ${pid}) does not answer`),
  })
  await gone(pid, server.pid)
})
