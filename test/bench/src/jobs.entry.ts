// Usage: node jobs.js [JOB...]. Replays each job's scripts through the real Claude Code, alone and with Sluice in place.
// The scripts are recorded with play-job.js. Needs git, jq, Chromium, and micromamba to install the fetch server.
import { choose } from './choose.js'
import { JOBS } from './jobs/all-jobs.js'
import type { Side } from './jobs/job.js'
import { type Replay, replay } from './jobs/replay.js'
import { loadScript } from './jobs/script.js'
import { printTable } from './measure.js'

type Pair = Record<Side, Replay> & { name: string }

const MAX_STATS_ERROR = 0.1

const pairs: Pair[] = []

function fail(message: string): void {
  console.error(message)
  process.exitCode = 1
}

for (const [, job] of choose('job', JOBS, process.argv.slice(2))) {
  const [alone, sluice] = [loadScript(job, 'alone'), loadScript(job, 'sluice')]
  if (!alone || !sluice) {
    fail(`${job.name}: a side has no script. Record it with play-job.js.`)
    continue
  }
  const sides = { alone: await replay(job, 'alone', alone), sluice: await replay(job, 'sluice', sluice) }
  for (const [side, { isRight, likeness }] of Object.entries(sides)) {
    if (!isRight) fail(`${job.name}, ${side}: the recorded answer is wrong.`)
    if (likeness === 'broken') fail(`${job.name}, ${side}: the steps no longer show what they showed.`)
  }
  pairs.push({ name: job.name, ...sides })
}

const inAll = ({ arrival, reads }: Replay): number => arrival + reads
const verdict = ({ isRight, likeness }: Replay): string => `${isRight ? 'right' : 'wrong'}, ${likeness}`

function totalRow(measure: string, amount: (side: Replay) => number): Record<string, string | number> {
  const sum = (side: Side): number => pairs.reduce((total, pair) => total + amount(pair[side]), 0)
  return { Measure: measure, Alone: sum('alone'), Sluice: sum('sluice'), Ratio: sum('sluice') / sum('alone') }
}

printTable(
  'Tokens that reach the model, by job (model-written reads)',
  pairs.map(({ name, alone, sluice }) => ({
    Job: name,
    'Alone: arrival': alone.arrival,
    'Alone: reads': alone.reads,
    'Sluice: arrival': sluice.arrival,
    'Sluice: reads': sluice.reads,
    Ratio: inAll(sluice) / inAll(alone),
    Turns: `${alone.turns}, ${sluice.turns}`,
    'Answer and replay': `${verdict(alone)}; ${verdict(sluice)}`,
  })),
)
printTable(`All ${pairs.length} jobs`, [
  totalRow('Tokens of results and reads', inAll),
  totalRow('Tokens on arrival', ({ arrival }) => arrival),
  totalRow('Tokens in reads', ({ reads }) => reads),
  totalRow('Tokens that the model wrote to read', ({ written }) => written),
  totalRow('Tokens of the first request, a job', ({ firstRequest }) => firstRequest / pairs.length),
  totalRow('Turns a job', ({ turns }) => turns / pairs.length),
])

const savings = pairs.map(({ name, alone, sluice }) => ({
  Job: name,
  Measured: inAll(alone) - inAll(sluice),
  'By stats': sluice.stats.saved,
  'Stats: alone, on arrival': sluice.stats.alone - sluice.stats.assumed,
  'Stats: alone, assumed reads': sluice.stats.assumed,
  'Stats: Sluice': sluice.stats.shown,
}))
const measured = savings.reduce((sum, { Measured }) => sum + Measured, 0)
const byStats = savings.reduce((sum, row) => sum + row['By stats'], 0)
printTable('Tokens saved', [...savings, { Job: 'All', Measured: measured, 'By stats': byStats }])
if (Math.abs(byStats - measured) > MAX_STATS_ERROR * Math.abs(measured)) {
  fail(`sluice stats is over ${100 * MAX_STATS_ERROR}% off the measured saving.`)
}
