import { setTimeout as sleep } from 'node:timers/promises'
import { referenceServers } from '@sluice-mcp/test-kit'
import { inTurn, median, printTable, timed } from '../measure.js'
import { type BenchClient, bare2025, sdkClient } from './clients.js'
import { bareRelay, type Contender, noGateway, peers, sluice, sluice2026, sluiceDirect } from './contenders.js'
import { eachInTurn, Trial } from './trial.js'

const ROUNDS = 15
const EARLY_CALLS = 200
const CALLS = 500
const BURST = 2000
const IN_FLIGHT = 32

type Figures = Record<string, number>

const contenders = [noGateway, bareRelay, sluice, sluiceDirect, sluice2026, ...peers]
const echoOf = ({ contender }: Trial): ReturnType<Contender['call']> =>
  contender.call('everything', 'echo', { message: 'hello' })

async function started(contender: Contender, client: BenchClient): Promise<Trial> {
  const trial = new Trial({ client, ...contender }, () => ({ everything: referenceServers.everything() }))
  await trial.start()
  await trial.callUntil(echoOf(trial), 'hello')
  return trial
}

async function latency(trial: Trial, calls = CALLS): Promise<number> {
  const times: number[] = []
  while (times.length < calls) times.push(await timed(() => trial.call(echoOf(trial))))
  return median(times)
}

/** An agent's session makes few calls, so most run before the compiler has optimised anything. */
async function earlyLatency(contender: Contender): Promise<number> {
  const trial = await started(contender, bare2025)
  await sleep(500)
  return latency(trial, EARLY_CALLS).finally(() => trial.remove())
}

async function callsPerSecond(trial: Trial): Promise<number> {
  let left = BURST
  const worker = async (): Promise<void> => {
    while (left-- > 0) await trial.call(echoOf(trial))
  }
  return (BURST * 1000) / (await timed(() => Promise.all(Array.from({ length: IN_FLIGHT }, worker))))
}

async function whenWarm(chosen: Contender[], client: BenchClient): Promise<{ p50: Figures; rate: Figures }> {
  const trials: Trial[] = []
  for (const contender of chosen) trials.push(await started(contender, client))
  const p50 = await eachInTurn(trials, ROUNDS, latency)
  const rate = await eachInTurn(trials, 2 * ROUNDS, callsPerSecond)
  for (const trial of trials) await trial.remove()
  return { p50, rate }
}

function added(times: Figures, name: string): string {
  const over = (of: string): number => (times[of] ?? 0) - (times[noGateway.name] ?? 0)
  if (name === noGateway.name) return `p50 is ${times[name]?.toFixed(3)}`
  const best = Math.min(...peers.map((peer) => over(peer.name)))
  return name in times ? `${over(name).toFixed(3)} (${(over(name) / best).toFixed(2)}×)` : ''
}

function share(rates: Figures, name: string): string {
  const [rate, direct = 0] = [rates[name], rates[noGateway.name]]
  return rate ? `${Math.round(rate).toLocaleString('en')} (${(rate / direct).toFixed(2)}×)` : ''
}

export async function measureSmallCalls(): Promise<void> {
  const bare = await whenWarm(contenders, bare2025)
  const sdk = await whenWarm(
    contenders.filter(({ client }) => !client),
    sdkClient,
  )
  const early = await inTurn(
    ROUNDS,
    Object.fromEntries(contenders.map((each) => [each.name, () => earlyLatency(each)])),
  )
  printTable(
    "Milliseconds added to the everything server's echo; × is against the best peer",
    contenders.map(({ name }) => ({
      '': name,
      [`First ${EARLY_CALLS} calls`]: added(early, name),
      Warm: added(bare.p50, name),
      "Warm, from the SDK's client": added(sdk.p50, name),
    })),
  )
  printTable(
    `Calls a second with ${IN_FLIGHT} in flight; × is against no gateway`,
    contenders.map(({ name }) => ({
      '': name,
      'From a bare client': share(bare.rate, name),
      "From the SDK's client": share(sdk.rate, name),
    })),
  )
}
