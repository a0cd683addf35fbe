import { textOf } from '@sluice-mcp/test-kit'
import { expect, test } from 'vitest'
import { connect, generations, setUp } from './harness.js'

test.each(generations)('a %s client lists and calls tools, although the input is closed', async (generation) => {
  const { start, stub } = setUp()
  const client = await connect(await start({ mcpServers: { a: stub('a').entry } }), generation)
  expect((await client.listTools()).tools.map(({ name }) => name)).toContain('search_tools')
  const result = await client.callTool({ name: 'call_tool', arguments: { tool: 'a/echo', args: { message: 'hi' } } })
  expect(textOf(result)).toBe('hi')
})
