// Two gateways behind nginx, with stored results in Redis. Needs both: `apt-get install nginx redis-server`.
import assert from 'node:assert/strict'
import {
  createSandbox,
  type Daemon,
  HttpClient,
  type HttpGateway,
  type HttpResponse,
  startHttpGateway,
  startNginx,
  startRedis,
  stubServer,
  textOf,
} from '@sluice-mcp/test-kit'

const token = 'one-token-for-every-replica'
const TEXT = `${'Καλημέρα 🦀 and more words\n'.repeat(200_000)}the needle\n`

const replicaOf = (response: HttpResponse): unknown => response.headers['x-replica']
const show = (step: string, response: HttpResponse): void => console.log(`${replicaOf(response)}  ${step}`)

async function store(client: HttpClient): Promise<{ id: string | undefined; made: HttpResponse }> {
  const made = await client.call('call_tool', { tool: 'stub/echo', args: { message: TEXT } })
  return { id: /r\d{29}/.exec(textOf(made))?.[0], made }
}

async function read(client: HttpClient, id: string | undefined): Promise<HttpResponse> {
  const response = await client.call('read_result', { id, offset: TEXT.length - 30 })
  assert.ok(textOf(response).startsWith(TEXT.slice(-30)), textOf(response))
  return response
}

// Each replica has a home of its own, so that they share nothing but Redis.
const shared = createSandbox()
const homes = [createSandbox(), createSandbox()]
const started: (Daemon | HttpGateway)[] = []
const clients: HttpClient[] = []
async function connect(url: string, generation: '2025' | '2026', name?: string): Promise<HttpClient> {
  const client = new HttpClient({ url, token }, generation, { headers: name ? { 'sluice-client': name } : {} })
  clients.push(client)
  await client.open()
  return client
}

try {
  const redis = await startRedis(shared)
  started.push(redis)
  const env = { SLUICE_TOKEN: token, SLUICE_REDIS_URL: `redis://127.0.0.1:${redis.port}` }
  for (const home of homes) {
    started.push(await startHttpGateway(home, { mcpServers: { stub: stubServer(home, 'stub').entry } }, { env }))
  }
  const replicas = started.slice(1) as HttpGateway[]
  const nginx = await startNginx(
    shared,
    replicas.map(({ url }) => new URL(url).host),
  )
  started.push(nginx)
  const url = `http://127.0.0.1:${nginx.port}/mcp`

  const stateless = await connect(url, '2026')
  const first = await store(stateless)
  const elsewhere = await read(stateless, first.id)
  assert.notEqual(replicaOf(elsewhere), replicaOf(first.made))
  show(`made ${first.id} for a 2026-07-28 client`, first.made)
  show('read it', elsewhere)

  const session = await connect(url, '2025', 'first-client')
  const second = await store(session)
  assert.equal(replicaOf(await read(session, second.id)), replicaOf(second.made))
  show(`made and read ${second.id} in a 2025-era session, which nginx keeps on one replica`, second.made)
  await replicas.find((replica) => new URL(replica.url).host === replicaOf(second.made))?.stop()
  assert.equal((await session.request('ping')).status, 404)
  const resumed = await connect(url, '2025', 'first-client')
  show("read it in that client's next session, after the first replica was stopped", await read(resumed, second.id))

  const refusal = await (await connect(url, '2025', 'second-client')).call('read_result', { id: second.id })
  assert.match(textOf(refusal), /not stored for this client/)
  show('refused it to another client', refusal)

  await redis.stop()
  show('made and read a result while Redis was down', await read(resumed, (await store(resumed)).id))
} finally {
  for (const client of clients) client.close()
  for (const running of started.reverse()) await running.stop()
  for (const sandbox of [shared, ...homes]) sandbox.remove()
}
