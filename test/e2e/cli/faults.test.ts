import { isRunning, onWindows } from '@sluice-mcp/test-kit'
import { expect, test } from 'vitest'
import { setUp, ways } from './harness.js'

test('a crashed call is not repeated, its error hides secrets, and the next call works', async () => {
  const { sluice, configure, stub } = setUp()
  const a = stub('a')
  configure({ a: { ...a.entry, env: { STUB_TOKEN: 'made-up-token' } } })
  expect((await sluice('call-tool a crash')).stderr).toContain('out of luck ***')
  expect(a.log('tools/call')).toHaveLength(1)
  expect((await sluice('call-tool a count')).stdout).toBe('1')
})

test('a near miss, of a tool or of a parameter, runs nothing', async () => {
  const { sluice, onlyStub } = setUp()
  const a = onlyStub({
    tools: [{ name: 'delete_entities', inputSchema: { properties: { dryRun: { type: 'boolean' } } } }],
  })
  expect(await sluice('call-tool a select_entities')).toMatchObject({
    exitCode: 2,
    stderr: expect.stringContaining('a/delete_entities'),
  })
  expect(await sluice('call-tool a delete_entities dryrun=true')).toMatchObject({
    exitCode: 2,
    stderr: expect.stringContaining('dryRun'),
  })
  expect(a.log('tools/call')).toEqual([])
})

test('servers that hang, die, are missing or are noisy cost only their own tools', async () => {
  const { sluice, json, configure, stub } = setUp()
  const hung = stub('hung', { hang: true })
  const servers = {
    hung: hung.entry,
    dead: stub('dead', { dieWith: 'no API key' }).entry,
    missing: { command: 'not-installed' },
    off: { command: 'not-installed', disabled: true },
    noisy: stub('noisy', { junk: true }).entry,
  }
  configure(servers)
  expect((await sluice('call-tool noisy flood_stderr')).stdout).toBe('flooded')
  const listed = await sluice('list-tools')
  expect(listed).toMatchObject({ exitCode: 0, stdout: expect.stringContaining('noisy/echo') })
  expect(listed.stderr).toMatch(/hung is still starting.*dead.*missing/s)
  expect((await sluice('list-tools dead')).exitCode).toBe(3)

  configure({ ...servers, hung: { ...hung.entry, startTimeoutMs: 500 } })
  const checked = (await json('doctor')).servers
  expect(checked.map(({ status }) => status)).toEqual(['failed', 'failed', 'failed', 'disabled', 'ok'])
  expect(checked[1].error).toContain('no API key')
  expect((await sluice('doctor dead')).exitCode).toBe(3)
})

test.skipIf(onWindows).each(ways)('Ctrl-C ends the wait for a server that hangs, $way', async ({ flags }) => {
  const { sluice, onlyStub } = setUp()
  const a = onlyStub({ hang: true })
  const listing = sluice(['list-tools', 'a', ...flags])
  await expect.poll(() => a.log('start')).toHaveLength(1)
  listing.kill('SIGINT')
  expect((await listing).exitCode).toBe(130)
})

test('pages, repeated names, odd names and later tools are all listed and called', async () => {
  const { sluice, json, configure, stub } = setUp()
  const odd = ['a.b/c', 'a__b', 'x'.repeat(80)]
  const many = Array.from({ length: 25 }, (_, at) => `t${at}`)
  configure({
    a: stub('a', { tools: [...many, 't0'], pageSize: 10 }).entry,
    b: stub('b', { tools: ['t0', 'add_tool', ...odd] }).entry,
  })
  expect((await json('list-tools')).map(({ tools }) => tools.length)).toEqual([25, 5])
  expect(await sluice('describe t0')).toMatchObject({ exitCode: 2, stderr: expect.stringContaining('a/t0, b/t0') })
  for (const name of odd) expect((await sluice(['call-tool', 'b', name])).stdout).toContain(name)
  await sluice('call-tool b add_tool name=later')
  await expect.poll(async () => (await sluice('list-tools b')).stdout).toContain('b/later')
})

test('a denied tool is not listed, found, described or declared', async () => {
  const { sluice, onlyStub } = setUp()
  onlyStub({ tools: ['admin_tool', 'user_tool'] }, { deny: ['admin_*'] })
  for (const args of ['list-tools', 'search admin tool', 'describe a/admin_tool a/user_tool', 'types', 'report']) {
    const { stdout } = await sluice(args)
    expect(stdout, args).toContain('user_tool')
    expect(stdout, args).not.toContain('admin_tool')
  }
})

test.skipIf(onWindows)('a result of 100 MB passes, and the server lives on', async () => {
  const { sluice, bash, onlyStub } = setUp()
  onlyStub()
  await sluice('call-tool a count')
  expect((await bash('sluice call-tool a large bytes=100000000 | wc -c')).stdout.trim()).toBe('100000000')
  expect((await sluice('call-tool a count')).stdout).toBe('2')
})

test('without the daemon, no server outlives a command, even a killed one', async () => {
  const { sluice, onlyStub } = setUp()
  const a = onlyStub({ stubborn: true, grandchild: 'attached' })
  await sluice('call-tool a count --no-daemon')
  expect(isRunning(a.log('start')[0].pid)).toBe(false)
  await sluice('call-tool a whereabouts --no-daemon')
  const slow = sluice('call-tool a slow ms=600000 --no-daemon')
  await expect.poll(() => a.log('tools/call')).toHaveLength(3)
  slow.kill('SIGKILL')
  await expect.poll(() => [...a.log('start'), ...a.log('grandchild')].filter(({ pid }) => isRunning(pid))).toEqual([])
})
