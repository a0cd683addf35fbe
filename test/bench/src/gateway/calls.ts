import { setTimeout as sleep } from 'node:timers/promises'
import { referenceServers, type Sandbox, stubServer } from '@sluice-mcp/test-kit'
import { inTurn, median, printTable, timed } from '../measure.js'
import { bareRelay, type Contender, noGateway, peers, type Servers, sluice, sluiceDirect } from './contenders.js'
import { Trial } from './trial.js'

const ROUNDS = 9
const CALLS = 500
const EARLY_CALLS = 200
const IN_FLIGHT = 32
/** With its escapes this stays just under the 10 MiB at which the peers' connections close. */
const LARGE_BYTES = 9_600_000

const contenders = [noGateway, bareRelay, sluice, sluiceDirect, ...peers]

async function started(servers: (sandbox: Sandbox) => Servers, chosen = contenders): Promise<Trial[]> {
  const trials = chosen.map((contender) => new Trial(contender, servers))
  for (const trial of trials) await trial.start()
  return trials
}

const each = (
  trials: Trial[],
  rounds: number,
  measure: (trial: Trial) => Promise<number>,
): Promise<Record<string, number>> =>
  inTurn(rounds, Object.fromEntries(trials.map((trial) => [trial.contender.name, () => measure(trial)])))

const echo = (trial: Trial): Promise<string> =>
  trial.call(trial.contender.call('everything', 'echo', { message: 'hello' }))

async function latency(trial: Trial, calls = CALLS): Promise<number> {
  const times: number[] = []
  while (times.length < calls) times.push(await timed(() => echo(trial)))
  return median(times)
}

const everything = (): Servers => ({ everything: referenceServers.everything() })
const warmUp = (trial: Trial): Promise<string> =>
  trial.callUntil(trial.contender.call('everything', 'echo', { message: 'hello' }), 'hello')

/** An agent's session makes few calls, so most run before the compiler has optimised anything. */
async function earlyLatency(contender: Contender): Promise<number> {
  const trial = new Trial(contender, everything)
  await trial.start()
  await warmUp(trial)
  await sleep(500)
  return latency(trial, EARLY_CALLS).finally(() => trial.remove())
}

async function callsPerSecond(trial: Trial): Promise<number> {
  let left = CALLS * 4
  const worker = async (): Promise<void> => {
    while (left-- > 0) await echo(trial)
  }
  return (CALLS * 4 * 1000) / (await timed(() => Promise.all(Array.from({ length: IN_FLIGHT }, worker))))
}

export async function measureSmallCalls(): Promise<void> {
  const trials = await started(everything)
  for (const trial of trials) await warmUp(trial)
  const p50 = await each(trials, ROUNDS, latency)
  const rate = await each(trials, ROUNDS, callsPerSecond)
  for (const trial of trials) await trial.remove()

  const early = await inTurn(
    ROUNDS,
    Object.fromEntries(contenders.map((each) => [each.name, () => earlyLatency(each)])),
  )

  function added(times: Record<string, number>, name: string): string {
    const over = (of: string): number => (times[of] ?? 0) - (times[noGateway.name] ?? 0)
    if (name === noGateway.name) return `p50 is ${times[name]?.toFixed(3)}`
    return `${over(name).toFixed(3)} (${(over(name) / Math.min(...peers.map((peer) => over(peer.name)))).toFixed(2)}×)`
  }
  printTable(
    "A small call: the everything server's echo; × is against the best peer",
    contenders.map(({ name }) => ({
      '': name,
      [`Added in the first ${EARLY_CALLS} calls, ms`]: added(early, name),
      'Added when warm, ms': added(p50, name),
      [`Calls/s, ${IN_FLIGHT} in flight`]: rate[name] ?? 0,
      '× no gateway': (rate[name] ?? 0) / (rate[noGateway.name] ?? 0),
    })),
  )
}

export async function measureLargeResults(): Promise<void> {
  const stub = (sandbox: Sandbox): Servers => ({ stub: stubServer(sandbox, 'stub', { tools: ['large'] }).entry })
  async function measure(bytes: number, chosen: typeof contenders): Promise<(name: string) => number> {
    const trials = await started(stub, chosen)
    for (const trial of trials) await trial.callUntil(trial.contender.call('stub', 'large', { bytes: 16 }), 'word')
    const times = await each(trials, 7, (trial) =>
      timed(async () => {
        const { length } = await trial.call(trial.contender.call('stub', 'large', { bytes }))
        if (length < bytes) throw new Error(`${trial.contender.name} passed ${length} of ${bytes} bytes`)
      }),
    )
    for (const trial of trials) await trial.remove()
    return (name) => (times[name] ?? Number.NaN) - (times[noGateway.name] ?? 0)
  }
  const added = await measure(LARGE_BYTES, contenders)
  const addedTenfold = await measure(100_000_000, [noGateway, bareRelay, sluice, sluiceDirect])
  const best = Math.min(...peers.map(({ name }) => added(name)))
  printTable(
    'Time added to a large result, paging off',
    contenders.slice(1).map(({ name }) => ({
      '': name,
      '9.6 MB, ms': added(name),
      "× the best peer's": added(name) / best,
      '100 MB, ms': Number.isNaN(addedTenfold(name)) ? 'not run' : addedTenfold(name),
    })),
  )
}
