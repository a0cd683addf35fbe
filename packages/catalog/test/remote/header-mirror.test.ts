import { validateHeaderValue } from 'node:http'
import fc from 'fast-check'
import { expect, test } from 'vitest'
import { HeaderMirror } from '../../src/remote/header-mirror.js'

test('any schema is read, and any text makes a valid header that decodes to it', () => {
  const property = fc.property(fc.jsonValue(), fc.string({ unit: 'binary' }), (schema, text) => {
    const mirror = new HeaderMirror()
    const properties = { text: { type: 'string', 'x-mcp-header': 'Text' }, other: schema }
    mirror.learn([schema, { name: 't', inputSchema: { properties } }])
    const _meta = { 'io.modelcontextprotocol/protocolVersion': '2026-07-28' }
    const header = mirror.headersFor({ method: 'tools/call', params: { name: 't', arguments: { text }, _meta } })[
      'mcp-param-text'
    ]
    validateHeaderValue('mcp-param-text', header)
    expect(header.replace(/^=\?base64\?(.*)\?=$/, (_, encoded) => Buffer.from(encoded, 'base64').toString())).toBe(text)
  })
  fc.assert(property, { seed: 14, numRuns: 300 })
})
