import { countTokens } from '@sluice-mcp/catalog'
import { factsIn, type Job, type Side } from './job.js'
import { startRun, type Turn } from './run.js'
import type { Outcome, Script } from './script.js'
import type { Stats } from './stats.js'

/** A `reworded` replay shows other text, in which each turn still holds the facts that it gave the model. */
type Likeness = 'same' | 'reworded' | 'broken'

export interface Replay {
  /** Tokens. */
  firstRequest: number
  arrival: number
  reads: number
  /** The tokens of the calls that the model wrote to read. */
  written: number
  /** Calls of the model, that which answers included. */
  turns: number
  isRight: boolean
  likeness: Likeness
  /** What Sluice itself makes of this replay. */
  stats: Stats
}

function likenessOf(recorded: Outcome[], replayed: Outcome[]): Likeness {
  if (recorded.length !== replayed.length) return 'broken'
  if (recorded.every(({ digest }, turn) => digest === replayed[turn]?.digest)) return 'same'
  const hasEvidence = recorded.some(({ facts }) => facts.length > 0)
  const keepsEvidence = recorded.every(({ facts, isError }, turn) => {
    const now = replayed[turn]
    return now?.isError === isError && facts.every((fact) => now.facts.includes(fact))
  })
  return hasEvidence && keepsEvidence ? 'reworded' : 'broken'
}

const tokensShown = (turns: Turn[]): Promise<number> => countTokens(turns.map(({ text }) => text).join('\n'))

export async function replay(job: Job, side: Side, script: Script): Promise<Replay> {
  const { task, firstRequest, arrival, read, stats, end } = await startRun(job, side)
  try {
    const reads: Turn[] = []
    for (const { call } of script.reads) reads.push(await read(call))
    const recorded = [...script.arrival, ...script.reads.map(({ outcome }) => outcome)]
    const replayed = [...arrival, ...reads].map(({ outcome }) => outcome)
    return {
      firstRequest: await countTokens(JSON.stringify(firstRequest)),
      arrival: await tokensShown(arrival),
      reads: await tokensShown(reads),
      written: await countTokens(reads.map(({ sent }) => JSON.stringify(sent.input)).join('')),
      turns: replayed.length + 1,
      isRight: factsIn(script.answer, task.facts).length === task.facts.length,
      likeness: likenessOf(recorded, replayed),
      stats: await stats(),
    }
  } finally {
    await end()
  }
}
