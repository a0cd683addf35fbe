import { expect, test } from 'vitest'
import { setUp, wrapped } from './harness.js'

/** Fails each request but the opening ones, and says what it got. */
const SERVER = `
require('node:readline').createInterface({ input: process.stdin }).on('line', (line) => {
  const { id, method, params } = JSON.parse(line)
  if (id === undefined) return
  const capabilities = { tools: {}, resources: { subscribe: true } }
  const result = {
    initialize: { protocolVersion: '2025-06-18', capabilities, serverInfo: { name: 'a', version: '1' } },
    'tools/list': { tools: [{ name: 'one', inputSchema: { type: 'object' } }] },
    'resources/list': { resources: [] },
    'resources/templates/list': { resourceTemplates: [] },
  }[method]
  const error = { code: method === 'server/discover' ? -32601 : -32002, message: 'No.', data: params }
  console.log(JSON.stringify({ jsonrpc: '2.0', id, ...(result ? { result } : { error }) }))
})`

async function startWrapped() {
  const { sandbox, start } = setUp()
  return start(wrapped({ command: process.execPath, args: [sandbox.write('server.cjs', SERVER)] }))
}

test.each([
  ['tools/call', { arguments: { a: 1 } }],
  ['resources/subscribe', { uri: 'file:///missing' }],
])('a %s that fails reaches the server as it came, and its error the client', async (method, params) => {
  const client = await startWrapped()
  expect((await client.request(method, params)).error).toEqual({ code: -32002, message: 'No.', data: params })
})

test('a name that is not a string runs nothing', async () => {
  const client = await startWrapped()
  expect((await client.request('tools/call', { name: ['one'] })).error.code).toBe(-32602)
})
