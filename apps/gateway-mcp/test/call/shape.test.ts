import { CatalogError, countTokens } from '@sluice-mcp/catalog'
import { expect, test } from 'vitest'
import { shapeFailure, shapeOrKeep } from '../../src/call/shape.js'
import { readResult } from '../../src/tools/read-result.js'

const tool = { id: 'a/b', server: 'a', definition: { name: 'b', inputSchema: {} } }
const store = { put: () => Promise.reject(new Error('down')), slice: async () => undefined }

test.each([{ content: 'text' }, { content: [null] }])('the malformed result %j goes out as it is', async (result) => {
  const { shown } = await shapeOrKeep(result, tool, { store, owner: 'me', maxResultTokens: 100, stripMarkdown: true })
  expect(shown).toBe(result)
})

test.each([
  ['message', { message: 'at line 1\n'.repeat(50_000), data: { why: 1 } }, { why: 1 }],
  ['data', { message: 'Failed', data: 'at line 1 '.repeat(50_000) }, undefined],
])('a JSON-RPC error with a huge %s keeps its code, and is stored', async (_, fields, data) => {
  const stored = []
  const store = { put: async (_owner, _id, text) => void stored.push(text), slice: async () => undefined }
  const error = new CatalogError('UPSTREAM_ERROR', 'failed', { rpc: { code: -32050, ...fields } })
  const { thrown, storedId } = await shapeFailure(error, tool, { store, owner: 'me', stripMarkdown: true })
  expect(thrown.rpc).toEqual({ code: -32050, data, message: expect.stringContaining(storedId) })
  expect(thrown.message.length).toBeLessThan(40_000)
  expect(stored.join().match(/at line 1/g)).toHaveLength(50_000)
})

test('the definition of read_result costs at most 160 tokens', async () => {
  expect(await countTokens(JSON.stringify(readResult.definition))).toBeLessThanOrEqual(160)
})
