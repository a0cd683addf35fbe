import { type Sandbox, stubServer } from '@sluice-mcp/test-kit'
import { printTable, timed } from '../measure.js'
import {
  bareRelay,
  type Contender,
  noGateway,
  peers,
  type Servers,
  sluice,
  sluice2026,
  sluiceDirect,
} from './contenders.js'
import { eachInTurn, Trial } from './trial.js'

/** With its escapes this stays just under the 10 MiB at which the peers' connections close. */
const LARGE_BYTES = 9_600_000

const unpaged = (contender: Contender): Contender => ({ ...contender, settings: { maxResultTokens: 0 } })
const unlimited = [noGateway, bareRelay, ...[sluice, sluiceDirect, sluice2026].map(unpaged)]
const contenders = [...unlimited, ...peers]

export async function measureLargeResults(): Promise<void> {
  const stub = (sandbox: Sandbox): Servers => ({ stub: stubServer(sandbox, 'stub', { tools: ['large'] }).entry })
  async function measure(bytes: number, chosen: Contender[]): Promise<(name: string) => number> {
    const trials = chosen.map((contender) => new Trial(contender, stub))
    for (const trial of trials) await trial.start()
    for (const trial of trials) await trial.callUntil(trial.contender.call('stub', 'large', { bytes: 16 }), 'word')
    const times = await eachInTurn(trials, 11, (trial) =>
      timed(async () => {
        const { length } = await trial.call(trial.contender.call('stub', 'large', { bytes }))
        if (length < bytes) throw new Error(`${trial.contender.name} passed ${length} of ${bytes} bytes`)
      }),
    )
    for (const trial of trials) await trial.remove()
    return (name) => (times[name] ?? Number.NaN) - (times[noGateway.name] ?? 0)
  }
  const added = await measure(LARGE_BYTES, contenders)
  const addedTenfold = await measure(100_000_000, unlimited)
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
