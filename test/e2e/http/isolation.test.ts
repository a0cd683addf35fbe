import { join } from 'node:path'
import { sdkServer } from '@sluice-mcp/test-kit'
import { describe, expect, test } from 'vitest'
import { generations, sdkClient, setUp } from './harness.js'

async function twoClients(generation, line) {
  const { sandbox, start, stub } = setUp()
  const server = sdkServer(sandbox, 'a', line)
  const gateway = await start({ mcpServers: { a: server.entry, b: stub('b').entry }, sluice: { allow: ['*'] } })
  const [one, two] = await Promise.all(['one', 'two'].map((name) => sdkClient(gateway, generation, { name })))
  /** Calls that are given `until` all wait for `open`. */
  const gate = (name) => ({ until: join(sandbox.root, name), open: () => sandbox.write(name, '') })
  return { gateway, server, one, two, gate }
}

describe.each(generations)('two %s clients', (generation) => {
  test('share a server if they can do the same, and never a stored result', async () => {
    const { gateway, one, two } = await twoClients(generation, '1.x')
    const plain = await sdkClient(gateway, generation, { capabilities: {} })
    const [first, second, third] = await Promise.all(
      [one, two, plain].map(async (client) => JSON.parse(await client.via('a/whoami')).pid),
    )
    expect([second === first, third === first]).toEqual([true, false])
    const [id] = /r\d{29}/.exec(await one.via('b/large', { bytes: 400_000 }))
    expect(await one.call('read_result', { id, offset: 399_984 })).toContain('0123456789 word')
    expect(await two.call('read_result', { id })).toContain('not stored for this client')
  })

  test('of one name are told apart by Sluice-Client, which also outlasts a connection', async () => {
    const { gateway } = await twoClients(generation, '1.x')
    const as = (value) => sdkClient(gateway, generation, { headers: { 'sluice-client': value } })
    const [id] = /r\d{29}/.exec(await (await as('mine')).via('b/large', { bytes: 400_000 }))
    expect(await (await as('mine')).call('read_result', { id })).toContain('0123456789 word')
    expect(await (await as('yours')).call('read_result', { id })).toContain('not stored for this client')
  })

  test.each(['1.x', '2026 only'])('get only their own progress, logs and updates from a server on %s', async (line) => {
    const { server, one, two, gate } = await twoClients(generation, line)
    const [begin, end] = [gate('begin'), gate('end')]
    const steps = [[], []]
    const calls = [one, two].map((client, at) =>
      client.via(
        'a/progress',
        { total: 10 + at, until: begin.until, endAt: end.until },
        { onprogress: ({ total }) => steps[at].push(total) },
      ),
    )
    await expect.poll(() => server.count('progress')).toBe(2)
    begin.open()
    await expect
      .poll(() => steps)
      .toEqual([
        [10, 10],
        [11, 11],
      ])
    await Promise.all([one.setLogLevel('error'), two.setLogLevel('info')])
    await one.via('a/log', { text: 'amid other calls' })
    end.open()
    await Promise.all(calls)

    await two.via('a/log', { text: 'two' })
    await one.via('a/log', { text: 'one' })
    // Between two clients, a 2025 server's line may as well come from a job of the other's.
    const doubtful = line === '1.x'
    expect(one.notified('message', 'data')).toEqual(doubtful ? [] : ['one error'])
    expect(two.notified('message', 'data')).toEqual(doubtful ? [] : ['two info', 'two error'])

    await Promise.all([one.subscribe('test://one'), two.subscribe('test://two')])
    for (const uri of ['test://one', 'test://two']) await two.via('a/touch', { uri })
    await expect
      .poll(() => [one, two].map((client) => client.notified('resources/updated', 'uri')))
      .toEqual([['test://one'], ['test://two']])
  })

  test('are each asked their own question by a 2026 server', async () => {
    const { server, one, two, gate } = await twoClients(generation, '2026 only')
    const { until, open } = gate('both')
    const calls = [one.via('a/elicit', { text: 'one', until }), two.via('a/elicit', { text: 'two', until })]
    await expect.poll(() => server.count('elicit')).toBe(2)
    open()
    expect(await Promise.all(calls)).toEqual([expect.stringContaining('re: one'), expect.stringContaining('re: two')])
    expect([one, two].map(({ asked }) => asked.map(({ params }) => params.message))).toEqual([['one'], ['two']])
  })

  test("are not asked a 2025 server's question while both have calls there", async () => {
    const { server, one, two, gate } = await twoClients(generation, '1.x')
    const { until, open } = gate('end')
    const other = two.via('a/log', { until })
    await expect.poll(() => server.count('log')).toBe(1)
    expect(await one.via('a/elicit', { text: 'whose?' })).toContain('decline')
    expect(await one.via('a/sample', { text: 'whose?' })).toContain('cannot be tied to one client')
    open()
    await other
    expect([...one.asked, ...two.asked]).toEqual([])
    expect(await one.via('a/elicit', { text: 'alone' })).toContain('re: alone')
  })

  test("do not inherit the late question of each other's cancelled call", async () => {
    const { server, one, two, gate } = await twoClients(generation, '1.x')
    const [late, end, abort] = [gate('late'), gate('end'), new AbortController()]
    const cancelled = one.via('a/ask_regardless', { until: late.until }, { signal: abort.signal }).catch(() => {})
    await expect.poll(() => server.count('waiting')).toBe(1)
    abort.abort()
    await cancelled
    await expect.poll(() => server.count('cancelled')).toBe(1)
    const next = two.via('a/log', { until: end.until })
    await expect.poll(() => server.count('log')).toBe(1)
    late.open()
    await expect.poll(() => server.count('late decline')).toBe(1)
    end.open()
    await next
    expect(two.asked).toEqual([])
  })
})

describe("a background job's log line", () => {
  const line = (data) => ({ method: 'notifications/message', params: { level: 'info', data } })

  test('does not reach another session amid its call, which hears its own again once the first has left', async () => {
    const { one, two } = await twoClients('2025', '1.x')
    await one.via('b/notify', { ...line('of the job'), onNextCount: true })
    await two.via('b/count')
    await one.sdk.close()
    await expect
      .poll(async () => {
        await two.via('b/notify', line('its own'))
        return two.notified('message', 'data')
      })
      .toEqual(['its own'])
  })

  test('does not reach another 2026 client, even of the same name', async () => {
    const { gateway, one } = await twoClients('2026', '1.x')
    const two = await sdkClient(gateway, '2026', { name: 'one' })
    await Promise.all([one.setLogLevel('info'), two.setLogLevel('info')])
    await one.via('b/notify', line('its own'))
    await one.via('b/notify', { ...line('of the job'), onNextCount: true })
    await two.via('b/count')
    expect([one, two].map((client) => client.notified('message', 'data'))).toEqual([['its own'], []])
  })
})
