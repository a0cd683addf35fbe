import { text } from 'node:stream/consumers'
import { listenOnLoopback, textOf, wrapped } from '@sluice-mcp/test-kit'
import { expect, onTestFinished, test } from 'vitest'
import { setUp } from './harness.js'

const [TRACE, PARENT] = ['0af7651916cd43dd8448eb211c80319c', 'b7ad6b7169203331']

async function receive() {
  const bodies = {}
  const receiver = await listenOnLoopback(async (request, response) => {
    bodies[request.url] = await text(request)
    response.end('{}')
  })
  onTestFinished(receiver.close)
  return { bodies, env: { OTEL_EXPORTER_OTLP_ENDPOINT: receiver.origin, OTEL_EXPORTER_OTLP_PROTOCOL: 'http/json' } }
}

const valuesOf = ({ attributes }) => Object.fromEntries(attributes.map(({ key, value }) => [key, value.stringValue]))

test("--otel sends a span for each call, between the client's and the server's", async () => {
  const { stub, start } = setUp()
  const { bodies, env } = await receive()
  const { entry } = stub('a')
  const server = { ...entry, args: [...entry.args, 'private-argument'], env: { ...env, OTEL_SERVICE_NAME: 'mine' } }
  const client = await start(wrapped(server, ['--name', 'a', '--otel']))
  const _meta = { traceparent: `00-${TRACE}-${PARENT}-01` }
  const answer = await client.request('tools/call', { name: 'request_line', arguments: { text: 'private' }, _meta })
  await client.call('verbatim', { json: '{"content":[],"isError":true}' })
  await client.close()

  const [{ resource, scopeSpans }] = JSON.parse(bodies['/v1/traces']).resourceSpans
  const [first, second] = scopeSpans[0].spans
  expect(valuesOf(resource)['service.name']).toBe('mine')
  expect(first).toMatchObject({ name: 'tools/call request_line', traceId: TRACE, parentSpanId: PARENT })
  expect(valuesOf(first)).toMatchObject({
    'mcp.method.name': 'tools/call',
    'gen_ai.tool.name': 'request_line',
    'mcp.protocol.version': expect.stringMatching(/^2025-/),
  })
  expect(valuesOf(first)).not.toHaveProperty(['error.type'])
  expect(valuesOf(second)['error.type']).toBe('tool_error')
  expect(JSON.parse(textOf(answer)).params._meta.traceparent).toBe(`00-${TRACE}-${first.spanId}-01`)
  expect(bodies['/v1/metrics']).toContain('mcp.client.operation.duration')
  expect(JSON.stringify(bodies)).not.toContain('private')
})

test('without --otel nothing is sent, and with a console exporter stdout stays clean', async () => {
  const { stub, start } = setUp()
  const { bodies, env } = await receive()
  const { entry } = stub('a')
  const onConsole = { OTEL_TRACES_EXPORTER: 'console', OTEL_METRICS_EXPORTER: 'none' }
  const silent = await start(wrapped({ ...entry, env }))
  const printing = await start(wrapped({ ...entry, env: { ...env, ...onConsole } }, ['--otel']))
  for (const client of [silent, printing]) {
    await client.call('echo', { message: 'hi' })
    await client.close()
  }
  expect(bodies).toEqual({})
  expect(printing.stderr).toContain('tools/call echo')
  expect(printing.junk).toEqual([])
})
