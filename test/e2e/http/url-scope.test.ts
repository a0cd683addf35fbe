import { textOf } from '@sluice-mcp/test-kit'
import { describe, expect, test } from 'vitest'
import { generations, setUp, wireClient } from './harness.js'

function start(args) {
  const { start, stub } = setUp()
  const mcpServers = {
    open: stub('open', { tools: ['echo', 'count', 'erase'] }).entry,
    payroll: stub('payroll', { tools: ['pay'] }).entry,
  }
  const groups = {
    reading: ['open/echo'],
    mixed: ['open/count', 'payroll/pay'],
    salaries: ['payroll/*'],
    wiping: ['open/erase'],
  }
  return start({ mcpServers, sluice: { groups, deny: ['*/erase'] } }, { args })
}

describe.each(generations)('for a %s client', (generation) => {
  test('the URL narrows the scope, for that client alone', async () => {
    const gateway = await start([])
    const narrow = await wireClient(gateway, generation, { query: '?groups=Reading&tools=pay' })
    expect(await narrow.names()).toEqual(['read_result', 'open__echo', 'payroll__pay'])
    expect(textOf(await narrow.call('open__count'))).toContain('Unknown tool')
    expect(textOf(await (await wireClient(gateway, generation)).via('open/count'))).toBe('1')
  })

  test('a server that is in three scopes runs once', async () => {
    const gateway = await start([])
    const counts = []
    for (const query of ['?groups=open', '?groups=mixed', '?tools=count']) {
      counts.push(textOf(await (await wireClient(gateway, generation, { query })).call('open__count')))
    }
    expect(counts).toEqual(['1', '2', '3'])
  })

  test('it never widens it', async () => {
    const gateway = await start(['--groups', 'open'])
    const client = await wireClient(gateway, generation, { query: '?groups=mixed' })
    expect(await client.names()).toEqual(['read_result', 'open__count'])
    expect(textOf(await client.call('payroll__pay'))).toContain('Unknown tool')
    expect(await (await wireClient(gateway, generation, { query: '?tools=*' })).names()).toEqual([
      'read_result',
      'open__echo',
      'open__count',
    ])
  })

  test('an unknown name is refused, and a hidden one is neither admitted to nor suggested', async () => {
    const gateway = await start(['--groups', 'open'])
    async function refusal(query) {
      const { opening } = await wireClient(gateway, generation, { query })
      expect(opening.status, query).toBe(400)
      return opening.error.message
    }
    expect(await refusal('?groups=readng')).toBe('Unknown group "readng". Did you mean reading?')
    for (const name of ['salaries', 'salarie', 'payroll', 'payrol', 'wiping']) {
      expect(await refusal(`?groups=${name}`)).toBe(`Unknown group "${name}". Known: reading, mixed, open.`)
    }
    expect(await refusal('?tools=ecko')).toContain('echo')
    for (const name of [
      'pay',
      'pai',
      'payroll/pay',
      'payrol/pay',
      'payroll/*',
      'erase',
      'eras',
      'salaries',
      'payroll',
    ]) {
      const message = await refusal(`?tools=${name}`)
      expect(message.replace(`"${name}"`, '')).not.toMatch(/pay|erase|salar|group/)
    }
    for (const query of ['?groups=', '?tools=,', '?group=reading', '?pro=1']) await refusal(query)
  })
})

test('--expose search and --read-only hold in a narrowed scope', async () => {
  const client = await wireClient(await start(['--expose', 'search', '--read-only']), '2026', { query: '?groups=open' })
  expect(await client.names()).toContain('search_tools')
  expect(textOf(await client.via('open/echo', { message: 'read' }))).toBe('read')
  expect(textOf(await client.via('open/count'))).toContain('Unknown tool')
})

test('a session whose group leaves the config ends, and the next one is told why', async () => {
  const { sandbox, start: startWith, stub } = setUp()
  const mcpServers = { a: stub('a').entry }
  const gateway = await startWith({ mcpServers, sluice: { groups: { reading: ['a/echo'] } } })
  const client = await wireClient(gateway, '2025', { query: '?groups=reading' })
  sandbox.write('config.json', { mcpServers })
  await expect.poll(async () => (await client.request('ping')).status).toBe(404)
  expect((await client.open()).error.message).toBe('Unknown group "reading". Known: a.')
})
