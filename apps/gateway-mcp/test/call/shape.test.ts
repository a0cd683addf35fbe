import { expect, test } from 'vitest'
import { shapeOrKeep } from '../../src/call/shape.js'

const tool = { id: 'a/b', server: 'a', definition: { name: 'b', inputSchema: {} } }
const store = { put: () => Promise.reject(new Error('down')), slice: async () => undefined }

test.each([{ content: 'text' }, { content: [null] }])('the malformed result %j goes out as it is', async (result) => {
  const { shown } = await shapeOrKeep(result, tool, { store, owner: 'me', maxResultTokens: 100, stripMarkdown: true })
  expect(shown).toBe(result)
})
