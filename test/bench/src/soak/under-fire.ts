import { spawnSync } from 'node:child_process'
import {
  createSandbox,
  HttpClient,
  type HttpGateway,
  processTree,
  type Stub,
  startHttpGateway,
  stubServer,
} from '@sluice-mcp/test-kit'
import { median, printTable } from '../measure.js'
import { judgedCall, type Outcome } from './judge.js'

const CLIENTS = 50
const SERVERS = ['alpha', 'beta', 'gamma']
const CALLS_PER_SESSION = 100
const CALLS_PER_KILL = 1000
const SAMPLES = 20
const GROWTH_ALLOWED = 1.2

type Sample = { calls: number; 'gateway RSS, MB': number; processes: number }

export async function underFire(calls: number): Promise<Record<string, boolean>> {
  const sandbox = createSandbox()
  const stubs = SERVERS.map((name) => stubServer(sandbox, name, { tools: ['echo', 'slow'] }))
  const mcpServers = Object.fromEntries(SERVERS.map((name, at) => [name, stubs[at]?.entry]))
  const gateway = await startHttpGateway(sandbox, { mcpServers }, { args: ['--session-idle', '5'] })
  const outcomes: Record<Outcome, number> = {
    answered: 0,
    'told of a crash': 0,
    crossed: 0,
    'not exactly one answer': 0,
  }
  const samples: Sample[] = []
  let [sent, kills] = [0, 0]

  // Sessions are abandoned, as real clients abandon them.
  async function work(generation: '2025' | '2026'): Promise<void> {
    while (sent < calls) {
      const client = new HttpClient(gateway, generation)
      await client.open()
      for (let made = 0; made < CALLS_PER_SESSION && sent < calls; made++) {
        const serial = ++sent
        if (Math.random() < 1 / CALLS_PER_KILL && killUpstream(gateway)) kills++
        if (serial % Math.ceil(calls / SAMPLES) === 0) samples.push(sample(gateway, serial))
        outcomes[await judgedCall(client, anyOf(SERVERS) as string, serial)]++
      }
      client.close()
    }
  }

  try {
    const start = Date.now()
    await Promise.all(Array.from({ length: CLIENTS }, (_, at) => work(at % 2 === 0 ? '2025' : '2026')))
    printTable('Memory and processes', samples)
    printTable('Calls', [{ calls, ...outcomes, kills, 'calls/s': (calls * 1000) / (Date.now() - start) }])
    const rss = (from: number, to: number): number =>
      median(samples.slice(SAMPLES * from, SAMPLES * to).map((row) => row['gateway RSS, MB']))
    return {
      'upstreams were killed under calls, and came back':
        outcomes['told of a crash'] > 0 && outcomes.answered > calls / 2,
      'every request got exactly one answer': outcomes['not exactly one answer'] === 0,
      'none was crossed': outcomes.crossed === 0,
      'no call reached a server twice': noneReplayed(stubs),
      'RSS in the last quarter is within 20% of the second': rss(0.75, 1) <= rss(0.25, 0.5) * GROWTH_ALLOWED,
      // At the start, the servers also run to be listed.
      'no more processes than the gateway, its watchdog and the servers': samples
        .slice(2)
        .every(({ processes }) => processes <= SERVERS.length + 2),
    }
  } finally {
    await gateway.stop()
    sandbox.remove()
  }
}

const anyOf = <Item>(items: Item[]): Item | undefined => items[Math.floor(Math.random() * items.length)]

function sample({ child }: HttpGateway, calls: number): Sample {
  const tree = processTree(child.pid as number)
  return { calls, 'gateway RSS, MB': tree[0]?.rssMb ?? Number.NaN, processes: tree.length }
}

function killUpstream({ child }: HttpGateway): boolean {
  const servers = processTree(child.pid as number).filter(({ pid }) => commandLineOf(pid).includes('stub-server'))
  const victim = anyOf(servers)
  return victim !== undefined && process.kill(victim.pid, 'SIGKILL')
}

const commandLineOf = (pid: number): string =>
  spawnSync('ps', ['-o', 'args=', '-p', String(pid)], { encoding: 'utf8' }).stdout

function noneReplayed(stubs: Stub[]): boolean {
  const seen = stubs.flatMap((stub) => stub.log('tools/call').map(({ params }) => JSON.stringify(params?.arguments)))
  return seen.length > 0 && new Set(seen).size === seen.length
}
