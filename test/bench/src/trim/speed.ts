import { stripMarkdown } from '@sluice-mcp/strip-markdown'
import { inTurn } from '../measure.js'
import { BASELINE, type Strip } from './contenders.js'
import type { Corpus } from './corpus.js'

type Rows = Record<string, string | number>[]

const ROUNDS = 5
/** A sample is repeated until it has taken this long, so that the clock's grain does not show. */
const MIN_SAMPLE_MICROSECONDS = 200_000
const USUAL = 'the pages, one by one'

function nanosecondsPerByte(strip: Strip, texts: string[]): () => Promise<number> {
  const bytes = Buffer.byteLength(texts.join(''))
  return async () => {
    const start = process.cpuUsage()
    for (let runs = 1; ; runs++) {
      for (const text of texts) strip(text)
      const { user, system } = process.cpuUsage(start)
      if (user + system >= MIN_SAMPLE_MICROSECONDS) return ((user + system) * 1000) / (bytes * runs)
    }
  }
}

export async function speedRows(strippers: Record<string, Strip>, { scraped, docs }: Corpus): Promise<Rows> {
  const runs = Object.entries(strippers).map(([name, strip]) => [
    name,
    nanosecondsPerByte(strip, [...scraped, ...docs]),
  ])
  const costs = await inTurn<string>(ROUNDS, Object.fromEntries(runs))
  return Object.entries(costs).map(([stripper, cost]) => ({
    stripper,
    'MB/s': 1000 / cost,
    'times remark': (costs[BASELINE] ?? Number.NaN) / cost,
  }))
}

export async function growthRows({ scraped, docs }: Corpus): Promise<Rows> {
  const pages = [...scraped, ...docs]
  const filled = (unit: string, length: number): string[] => [unit.repeat(Math.ceil(length / unit.length))]
  const inputs: Record<string, string[]> = {
    [USUAL]: pages,
    '1 MB of pages': filled(pages.join('\n\n'), 900_000),
    '10 MB of pages': filled(pages.join('\n\n'), 10_000_000),
    ...Object.fromEntries(
      ['match *ext ', 'see [note ', '*a ', '['].map((unit) => [`100 kB of \`${unit}\``, filled(unit, 100_000)]),
    ),
    '100 kB of `*`, then a word': [`${'*'.repeat(100_000)}a`],
  }
  const runs = Object.entries(inputs).map(([name, texts]) => [name, nanosecondsPerByte(stripMarkdown, texts)])
  const costs = await inTurn<string>(ROUNDS, Object.fromEntries(runs))
  return Object.entries(costs).map(([input, cost]) => ({
    input,
    'ns per byte': cost,
    'times the usual': cost / (costs[USUAL] ?? Number.NaN),
  }))
}
