import { isSpecType } from '@modelcontextprotocol/client'
import fc from 'fast-check'
import { expect, test } from 'vitest'
import { readList } from '../../src/connection/read-list.js'
import { mendIntroduction, mendResult } from '../../src/connection/slips.js'
import { setUp } from '../remote/harness.js'
import { scriptedServer } from '../scripted-server.js'

const open = (method, result) => setUp().open(scriptedServer(`on['${method}'] = () => (${JSON.stringify(result)})`))
const block = { type: 'text', text: 'hi' }

test.each([
  [{}, { content: [] }],
  [null, { content: [] }],
  [{ structuredContent: { id: null } }, { structuredContent: { id: null }, content: [] }],
  [
    { content: null, isError: null, structuredContent: null, _meta: [] },
    { content: [], _meta: {} },
  ],
  [{ content: block }, { content: [block] }],
  [{ content: 'hi' }, { content: [block] }],
  [{ content: ['hi', block] }, { content: [block, block] }],
  [{ content: [{ ...block, annotations: null, _meta: null }] }, { content: [block] }],
  [{ content: [{ type: 'text', text: null }] }, { content: [{ type: 'text', text: '' }] }],
  [
    {
      content: [
        { type: 'resource', resource: { uri: 'a:b', text: null, blob: 'AA==' }, annotations: { priority: null } },
      ],
    },
    { content: [{ type: 'resource', resource: { uri: 'a:b', blob: 'AA==' }, annotations: {} }] },
  ],
])('the result %j reaches the caller as %j', async (sent, meant) => {
  expect(await open('tools/call', sent).call('a/t')).toEqual(meant)
})

test('a result without slips is not touched, whatever its own data holds', () => {
  const sent = { content: [block], structuredContent: { annotations: null, content: [] } }
  expect(mendResult('tools/call', sent, '2025')).toBe(sent)
})

test.each([
  { serverInfo: { name: 's' }, capabilities: { tools: [] } },
  { serverInfo: { name: 's', version: 1.2, icons: null }, capabilities: { tools: true, prompts: false } },
  { capabilities: { tools: { listChanged: null }, experimental: [], logging: null }, instructions: null, _meta: [] },
  { serverInfo: null, capabilities: [] },
])('a server that introduces itself with %j is used', async (introduction) => {
  expect(await open('initialize', { protocolVersion: '2025-06-18', ...introduction }).text('t')).toBe('done')
})

test('a tool with slips is listed as it was meant, and the values in its schema are left alone', async () => {
  const properties = { any: [], none: { default: null, description: null }, inner: { type: 'object', properties: [] } }
  const sent = {
    name: 't',
    annotations: [],
    icons: [{ src: 'https://example.com/i.png', sizes: null }],
    inputSchema: { properties, required: null },
    outputSchema: { type: 'object', properties: [], required: {} },
  }
  const [{ definition }] = await open('tools/list', { tools: [sent] }).tools()
  expect(definition).toEqual({
    name: 't',
    annotations: {},
    icons: [{ src: 'https://example.com/i.png' }],
    inputSchema: {
      type: 'object',
      properties: { any: {}, none: { default: null }, inner: { type: 'object', properties: {} } },
    },
    outputSchema: { type: 'object', properties: {}, required: [] },
  })
})

const KEYS = ['name', 'content', 'text', 'type', 'annotations', 'inputSchema', 'properties', 'items', 'nextCursor']
const { object } = fc.letrec((tie) => ({
  value: fc.oneof(
    fc.constantFrom(null, 1, true),
    fc.string({ unit: 'binary' }),
    fc.array(tie('value'), { maxLength: 2 }),
    tie('object'),
  ),
  object: fc.dictionary(fc.constantFrom(...KEYS, 'serverInfo', 'capabilities', 'toString'), tie('value'), {
    maxKeys: 4,
  }),
}))

test('any result gets its content, and needs no second mending', () => {
  const property = fc.property(object, (sent) => {
    const mended = mendResult('tools/call', structuredClone(sent), '2025')
    expect(Array.isArray(mended.content)).toBe(true)
    expect(mendResult('tools/call', mended, '2025')).toBe(mended)
    mendIntroduction(sent)
    expect(isSpecType.Implementation(sent.serverInfo)).toBe(true)
  })
  fc.assert(property, { seed: 12, numRuns: 500 })
})

test('any pages give a list of valid tools', async () => {
  const property = fc.asyncProperty(fc.array(object), object, async (tools, page) => {
    const { items } = await readList('tools', async () => ({ ...page, tools }), { listing: (text) => text })
    expect(items.every(isSpecType.Tool)).toBe(true)
  })
  await fc.assert(property, { seed: 13 })
})
