import { expect, test } from 'vitest'
import { callsTo, isCall, KINDS, serve, setUp } from './harness.js'

test.each(KINDS)("a %s server's cookies come back on every later request, beside the entry's own", async (kind) => {
  const cookies = ['LB=node1; Path=/; HttpOnly', 'other=1; Path=/other', 'foreign=1; Domain=example.com', 'broken']
  const intercept = ({ headers }, response) =>
    void (headers.cookie.includes('LB=node1') || response.setHeader('set-cookie', cookies))
  const server = await serve({ kind, intercept })
  const entry = { type: kind === 'sse' ? 'sse' : 'http', url: server.url, headers: { Cookie: 'LB=old; mine=1' } }
  await setUp()
    .open(entry, { generation: kind === '2026' ? '2026' : '2025' })
    .text('echo')
  expect(new Set(server.requests.slice(1).map(({ headers }) => headers.cookie))).toEqual(new Set(['mine=1; LB=node1']))
})

test('a cookie can be replaced and removed, and no other entry gets it', async () => {
  const intercept = (request, response) =>
    void (isCall(request, 'echo') && response.setHeader('set-cookie', request.message.params.arguments.set ?? []))
  const server = await serve({ kind: 'sessions', intercept })
  const { open } = setUp()
  const catalog = open({ url: server.url })
  for (const set of ['LB=1', 'LB=2', 'LB=; Max-Age=0', 'LB=3']) await catalog.text('echo', { set })
  await open({ url: server.url }).text('echo')
  const sent = callsTo(server, 'echo').map(({ headers }) => headers.cookie)
  expect(sent).toEqual([undefined, 'LB=1', 'LB=2', undefined, undefined])
})
