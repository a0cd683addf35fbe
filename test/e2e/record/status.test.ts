import { wrapped } from '@sluice-mcp/test-kit'
import { expect, test } from 'vitest'
import { gateway, setUp } from './harness.js'

const SECRET = 'sk-made-up-0123456789'

test('status shows each live gateway and its servers, and starts nothing', async () => {
  const { sandbox, sluice, json, stub, configure, start } = setUp()
  const [up, spare] = [stub('up'), stub('spare')]
  const dead = { ...stub('dead', { dieWith: 'bad key $API_KEY' }).entry, env: { API_KEY: SECRET } }
  configure({ up: up.entry, spare: spare.entry, dead, off: { ...spare.entry, disabled: true } })
  expect((await sluice('status')).stdout).toBe('No gateway is running.')

  const client = await start(gateway(), { name: 'claude-code' })
  await client.call('search_tools', { query: 'echo' })
  await client.call('call_tool', { tool: 'up/echo', args: { message: 'hi' } })
  const servers = async () => (await json('status')).gateways[0]?.servers
  await expect.poll(servers).toMatchObject([
    { name: 'up', state: 'running', pid: up.log('start').at(-1).pid },
    { name: 'spare', state: 'idle' },
    { name: 'dead', state: 'failed', stderr: 'bad key ***' },
    { name: 'off', state: 'unavailable' },
  ])
  const starts = spare.log('start').length
  const [live] = (await json('status')).gateways
  expect(live).toMatchObject({ pid: client.child.pid, clients: ['claude-code'], project: sandbox.project })
  if (process.platform !== 'win32') expect(live.servers[0].memoryBytes).toBeGreaterThan(5e6)
  expect((await sluice('status')).stdout).toMatch(/^Claude Code, one entry.*\| bad key \*\*\*/s)
  expect(spare.log('start')).toHaveLength(starts)

  const killed = await start(wrapped(spare.entry))
  await expect.poll(async () => (await json('status')).gateways).toHaveLength(2)
  killed.child.kill('SIGKILL')
  await Promise.all([killed.exited, client.close()])
  expect(await json('status')).toEqual({ gateways: [] })
})

test('SLUICE_DEBUG shows starts, handshakes and decisions without secrets, also through the daemon', async () => {
  const { sluice, stub, configure, start } = setUp()
  const { entry } = stub('a')
  configure({ a: { ...entry, args: [...entry.args, '--api-key', SECRET] } }, { deny: ['a/count'] })
  const env = { SLUICE_DEBUG: '1' }
  const client = await start({ ...gateway(), env })
  await client.call('call_tool', { tool: 'a/echo', args: { message: 'hi' } })
  await client.call('call_tool', { tool: 'a/count' })
  await client.close()
  expect(client.stderr).toContain('denied by "a/count"')
  expect(client.junk).toEqual([])

  for (const stderr of [client.stderr, (await sluice('call-tool a echo message=hi', { env })).stderr]) {
    expect(stderr).toMatch(/a starting .*--api-key \*\*\*.*a handshake.*a is ready.*call a\/echo: approved by/s)
    expect(stderr).not.toContain(SECRET)
  }
  expect((await sluice('call-tool a echo message=hi')).stderr).toBe('')
})
