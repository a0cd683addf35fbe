// Usage: node interfaces.js. One call through each way in and out of the gateway, small and large, with paging off.
import { openCatalog } from '@sluice-mcp/catalog'
import { createSandbox, HttpClient, startHttpGateway, stubServer, textOf } from '@sluice-mcp/test-kit'
import { type Contender, noGateway, sluiceDirect } from './gateway/contenders.js'
import { Trial } from './gateway/trial.js'
import { inTurn, median, printTable, timed } from './measure.js'

type Way = (bytes: number) => Promise<string>

const SIZES = [
  { column: 'Small, ms', bytes: 16, rounds: 9, calls: 300 },
  { column: '1 MB', bytes: 1e6, rounds: 9, calls: 5 },
  { column: '10 MB', bytes: 1e7, rounds: 9, calls: 1 },
  { column: '100 MB', bytes: 1e8, rounds: 3, calls: 1 },
]

const sandbox = createSandbox()
const stub = stubServer(sandbox, 'stub', { tools: ['large'] }).entry
const settings = { maxResultTokens: 0 }
const { env, project: cwd, root } = sandbox
const catalog = openCatalog({ mcpServers: { stub } }, { env, cwd, cacheFolder: root, stateFolder: root })
const served = { mcpServers: { stub: { ...stub, prefix: false } }, sluice: settings }
const gateway = await startHttpGateway(sandbox, served, { args: ['--pro-mode'] })
const closing: (() => unknown)[] = [() => catalog.close()]

async function overStdio(contender: Contender, entry: object): Promise<Way> {
  const trial = new Trial({ ...contender, settings }, () => ({ stub: entry as typeof stub }))
  closing.push(() => trial.remove())
  await trial.start()
  return (bytes) => trial.call(contender.call('stub', 'large', { bytes }))
}

async function overHttp(generation: '2025' | '2026'): Promise<Way> {
  const client = new HttpClient(gateway, generation)
  closing.push(() => client.close())
  await client.open()
  return async (bytes) => textOf(await client.call('large', { bytes }))
}

const remote = (protocol: string): object => ({
  url: gateway.url,
  headers: { authorization: `Bearer ${gateway.token}` },
  protocol,
})

const ways: Record<string, Way> = {
  'No gateway': await overStdio(noGateway, stub),
  'The catalog as a library': async (bytes) => textOf(await catalog.call('stub/large', { bytes })),
  'The gateway on stdio': await overStdio(sluiceDirect, stub),
  'The gateway over HTTP, 2025': await overHttp('2025'),
  'The gateway over HTTP, 2026': await overHttp('2026'),
  'On stdio, in front of that, 2025': await overStdio(sluiceDirect, remote('2025')),
  'On stdio, in front of that, 2026': await overStdio(sluiceDirect, remote('2026')),
}

async function time(way: Way, bytes: number, calls: number): Promise<number> {
  const times: number[] = []
  const call = async (): Promise<void> => {
    const text = await way(bytes)
    if (text.length !== bytes) throw new Error(`Expected ${bytes} bytes, and got: ${text.slice(0, 300)}`)
  }
  while (times.length < calls) times.push(await timed(call))
  return median(times)
}

const columns: [string, Record<string, number>][] = []
for (const { column, bytes, rounds, calls } of SIZES) {
  const runs = Object.entries(ways).map(([name, way]) => [name, () => time(way, bytes, calls)])
  columns.push([column, await inTurn(rounds, Object.fromEntries(runs))])
}
for (const close of closing) await close()
await gateway.stop()
sandbox.remove()

printTable(
  'A whole call, by its way and the size of its result',
  Object.keys(ways).map((name) => ({
    '': name,
    ...Object.fromEntries(columns.map(([column, times]) => [column, times[name] ?? 0])),
  })),
)
