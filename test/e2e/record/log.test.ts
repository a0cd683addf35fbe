import { once } from 'node:events'
import { mkdirSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { bins, onWindows, referenceServers, startHttpGateway, textOf, wrapped } from '@sluice-mcp/test-kit'
import { expect, onTestFinished, test } from 'vitest'
import { call, DONE, setUp as setUpDelegates } from '../delegate/harness.js'
import { gateway, setUp, storedIdIn } from './harness.js'

const logText = (stateFolder) =>
  readdirSync(join(stateFolder, 'log'))
    .map((name) => readFileSync(join(stateFolder, 'log', name), 'utf8'))
    .join('')

const rows = (amount) => Array.from({ length: amount }, (_, at) => `${at} job ${at * 7919} finished well`).join('\n')

test('calls are logged whichever way they come, without their arguments or results', async () => {
  const { sandbox, sluice, onlyStub, start, log, stateFolder } = setUp()
  const { entry } = onlyStub()
  const args = { message: 'my private words' }
  const inPlace = await start(wrapped(entry), { name: 'claude-code' })
  await inPlace.call('echo', args)
  const oneEntry = await start(gateway())
  await oneEntry.call('call_tool', { tool: 'a/echo', args })
  const http = await startHttpGateway(sandbox, { mcpServers: { a: entry } })
  onTestFinished(http.stop)
  sandbox.write('home/http.json', {
    mcpServers: { far: { url: http.url, headers: { Authorization: `Bearer ${http.token}` } } },
  })
  const remote = ['--config', join(sandbox.home, 'http.json'), '--no-daemon']
  await sluice(['call-tool', 'far', 'call_tool', JSON.stringify({ tool: 'a/echo', args }), ...remote])
  await sluice(['call-tool', 'a', 'echo', JSON.stringify(args)])

  const entries = await log()
  expect(entries.map(({ via, server, outcome }) => `${via} ${server} ${outcome}`).sort()).toEqual([
    'cli a ok',
    'cli far ok',
    'http a ok',
    'stdio a ok',
    'wrap a ok',
  ])
  expect(entries[0]).toMatchObject({
    client: 'claude-code',
    project: sandbox.project,
    tool: 'echo',
    approvedBy: 'client',
  })
  expect(entries[0].tokens.shown).toBeGreaterThan(0)
  expect(logText(stateFolder)).not.toContain('private')
  const [file] = readdirSync(join(stateFolder, 'log'))
  if (process.platform !== 'win32') expect(statSync(join(stateFolder, 'log', file)).mode & 0o077).toBe(0)
})

test("a delegate's calls are logged as such", async () => {
  const { sluice, env } = await setUpDelegates([call('memory/read_graph'), DONE])
  await sluice(['run', '--via', 'gemini', 'Read the graph'], { env, stdin: 'ignore' })
  const entry = JSON.parse((await sluice('log --json')).stdout)
  expect(entry).toMatchObject({ via: 'delegate', server: 'memory', tool: 'read_graph', outcome: 'ok' })
})

test('failures are told apart, and the filters select', async () => {
  const { sandbox, sluice, stub, configure, start, log } = setUp()
  configure({ a: stub('a').entry, dead: stub('dead', { dieWith: 'no luck' }).entry }, { deny: ['a/count'] })
  const client = await start(gateway())
  for (const tool of ['a/echo', 'a/refuse', 'a/count', 'dead/echo', 'a/crash'])
    await client.call('call_tool', { tool, args: { message: 'hi' } })
  await client.close()

  expect((await log('--failed')).map(({ server, tool, outcome }) => `${server}/${tool} ${outcome}`)).toEqual([
    'a/refuse error',
    'a/count refused',
    'dead/echo failed',
    'a/crash failed',
  ])
  expect((await log('--failed'))[1].code).toBe('NOT_ALLOWED')
  expect(await log('--server dead')).toHaveLength(1)
  expect(await log(`--project ${sandbox.root} --since 1h --last 2`)).toHaveLength(2)
  expect(await log(`--project ${sandbox.project.slice(0, -1)}`)).toEqual([])
  expect(await log('--until 1h')).toEqual([])
  for (const time of ['yesterday', '2027-02-31', '5']) {
    expect(await sluice(`log --since ${time}`)).toMatchObject({ exitCode: 2, stderr: expect.stringContaining(time) })
  }
})

test('"full" keeps arguments and results with secrets masked, and "off" keeps nothing', async () => {
  const { sluice, stub, configure, log, stateFolder } = setUp()
  const servers = { a: { ...stub('a').entry, env: { API_KEY: 'given "in" the config' } } }
  const args = {
    text: 'plain words, given "in" the config',
    password: 'two words',
    nested: JSON.stringify({ client_secret: 'inner-value' }),
    command: `curl -H "Authorization: Bearer abcdef123456" postgres://me:hunter2@db ghp_${'x'.repeat(36)} TOKEN=shell-value`,
  }
  configure(servers, { log: 'full' })
  await sluice(['call-tool', 'a', 'request_line', JSON.stringify(args)])
  const [entry] = await log()
  expect(entry.args).toContain('plain words')
  expect(entry.result).toContain('plain words')
  expect(logText(stateFolder)).not.toMatch(/the config|two words|inner-value|abcdef123456|hunter2|xxxx|shell-value/)

  configure(servers, { log: 'off' })
  await sluice('call-tool a echo message=hi')
  expect(await log()).toHaveLength(1)
})

test('gateways that write at once lose no line, and a kill spoils none', async () => {
  const { sluice, stub, start } = setUp()
  const names = ['a', 'b', 'c', 'killed']
  await Promise.all(
    names.map(async (name) => {
      const client = await start(wrapped(stub(name).entry, ['--name', name]))
      const calls = Array.from({ length: 500 }, () => client.call('count'))
      if (name === 'killed') await calls[250].then(() => client.child.kill('SIGKILL'))
      await Promise.all(calls)
      await client.close()
    }),
  )
  const { stdout, stderr } = await sluice('stats --json')
  const whole = JSON.parse(stdout).servers.filter(({ server }) => server !== 'killed')
  expect(whole.map(({ calls }) => calls)).toEqual([500, 500, 500])
  expect(stderr).toBe('')
})

test('a log that cannot be written fails no call', async () => {
  const { stub, start, stateFolder } = setUp()
  mkdirSync(join(stateFolder, '..'), { recursive: true })
  writeFileSync(stateFolder, '')
  const client = await start(wrapped(stub('a').entry))
  expect(textOf(await client.call('echo', { message: 'still here' }))).toContain('still here')
  await expect.poll(() => client.stderr).toContain('Calls are not logged')
})

test.skipIf(onWindows)('--follow prints calls as they end', async () => {
  const { sandbox, run, stub, start } = setUp()
  const client = await start(wrapped(stub('a').entry))
  await client.call('echo', { message: 'hi' })
  const following = run(process.execPath, [bins.cli, 'log', '--follow'], { cwd: sandbox.home })
  expect(String(await once(following.stdout, 'data'))).toContain('a/echo')
  const next = once(following.stdout, 'data')
  await client.call('count')
  expect(String(await next)).toMatch(/^[^\n]*a\/count[^\n]*\n$/)
  following.kill('SIGINT')
  await following
})

test('after init, the log is where the CLI looks, also if the client passes no variable on', async () => {
  const { sandbox, sluice, stub, start } = setUp()
  const env = { XDG_STATE_HOME: join(sandbox.root, 'state') }
  const config = sandbox.write('home/.cursor/mcp.json', { mcpServers: { a: stub('a').entry } })
  await sluice('init --client cursor --yes', { env })
  const client = await start(JSON.parse(readFileSync(config, 'utf8')).mcpServers.a)
  await client.call('count')
  await client.close()
  expect((await sluice('log', { env })).stdout).toContain('a/count')
})

test("a script's calls are logged, and count as no saving", async () => {
  const { sluice, onlyStub, log } = setUp()
  onlyStub()
  await sluice('exec -', { input: 'await call("a/large", { bytes: 100000 })' })
  const [entry] = await log()
  expect(entry).toMatchObject({ tool: 'large', inScript: true, approvedBy: 'cli-user' })
  expect(entry.tokens).toBeUndefined()
})

test('stats charge a read to its call, against what the client would have shown alone', async () => {
  const { sandbox, sluice, json, stub, configure, start } = setUp()
  configure({ spare: referenceServers.memory(join(sandbox.root, 'memory.jsonl')) })
  const claude = { name: 'claude-code' }
  const results = await start(gateway('results'), claude)
  const previewOf = async (server, text) => {
    const client = await start(wrapped(stub(server).entry, ['--name', server]), claude)
    return storedIdIn(textOf(await client.call('echo', { message: text })))
  }
  await previewOf('unread', rows(1000))
  await results.call('read_result', { id: await previewOf('read', rows(1000)) })
  await results.call('read_result', { id: await previewOf('huge', rows(20_000)), lines: '1-500' })
  await results.close()

  const { servers, unused, preset } = await json('stats')
  const { unread, read, huge } = Object.fromEntries(servers.map((totals) => [totals.server, totals]))
  expect(unread.saved).toBeGreaterThan(0.8 * unread.alone)
  expect(read).toMatchObject({ calls: 1, reads: 1, alone: unread.alone })
  expect(read.saved).toBeLessThan(0)
  // Claude Code alone shows 2 kB of it, so the 200,000 tokens that were left out are no saving.
  expect(Math.abs(huge.saved)).toBeLessThan(1000)
  expect(unused).toEqual(['spare'])

  expect((await sluice('stats')).stdout).not.toContain('"presets"')
  configure(Object.fromEntries(['unread', 'read', 'huge'].map((name) => [name, stub(name).entry])), preset)
  expect(await (await start(wrapped(stub('read').entry, ['--name', 'read']))).tools()).not.toEqual([])
  expect((await sluice('list-tools --preset used')).stdout.match(/\w+\/\w+/g).sort()).toEqual(preset.presets.used.tools)
})

test('stats offer a preset to the user of one entry', async () => {
  const { sluice, onlyStub, start } = setUp()
  onlyStub()
  const client = await start(gateway())
  await client.call('call_tool', { tool: 'a/count' })
  await client.close()
  const { stdout } = await sluice('stats')
  expect(JSON.parse(`{${stdout.slice(stdout.indexOf('"presets"'))}}`)).toEqual({
    presets: { used: { tools: ['a/count'] } },
  })
})

test('a program that uses the library records nothing unless it asks', async () => {
  const { sandbox, run, stub, log, stateFolder } = setUp()
  const library = new URL('../../../apps/gateway-mcp/dist/index.js', import.meta.url)
  const program = (options) => `
    const gateway = (await import('${library}')).openGateway(${JSON.stringify({ mcpServers: { a: stub('a').entry } })}, ${options})
    await gateway.caller().call('a/count')
    await gateway.close()`
  expect((await run(process.execPath, [sandbox.write('silent.mjs', program('{}'))])).exitCode).toBe(0)
  expect(statSync(stateFolder, { throwIfNoEntry: false })).toBeUndefined()
  await run(process.execPath, [sandbox.write('logging.mjs', program('{ record: { via: "library" } }'))])
  expect(await log()).toMatchObject([{ via: 'library', approvedBy: 'program' }])
})

test("reading a script's result counts as no loss", async () => {
  const { json, onlyStub, start } = setUp()
  onlyStub()
  const client = await start(gateway('--code'))
  const preview = textOf(await client.call('run_code', { code: `return ${JSON.stringify(rows(10_000))}` }))
  await client.call('read_result', { id: storedIdIn(preview) })
  await client.close()
  expect((await json('stats')).total).toMatchObject({ reads: 1, saved: 0 })
})

test.skipIf(onWindows)('a call that is under way when a signal ends the gateway is logged', async () => {
  const { stub, start, log } = setUp()
  const names = ['a', 'b', 'c', 'd']
  for (const name of names) {
    const server = stub(name)
    const client = await start(wrapped(server.entry, ['--name', name]))
    client.call('slow', { ms: 600_000 }).catch(() => {})
    await expect.poll(() => server.log('tools/call')).toHaveLength(1)
    client.child.kill('SIGINT')
    await once(client.child, 'exit')
  }
  expect(await log()).toMatchObject(names.map((server) => ({ server, outcome: 'failed' })))
})
