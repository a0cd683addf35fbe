// Tool search: recall beside the peers', the size of an answer, and speed.
// Weights and thesaurus were tuned on one half of each query set; the recall here is that of the other half.
import { fileURLToPath } from 'node:url'
import { countTokens, ToolIndex } from '@sluice-mcp/catalog'
import { hitLines } from '@sluice-mcp/gateway-mcp'
import { installPeers } from '@sluice-mcp/test-kit'
import type { CatalogTool } from '@sluice-mcp/wire'
import { execa } from 'execa'
import { z } from 'zod'
import { median, printTable } from './measure.js'
import { HITS, miniSearch, type Searcher, sluice } from './search/contenders.js'
import { readSets, recall, type SearchSet } from './search/sets.js'
import { slop } from './search/slop.js'
import { SLOP_PACKAGE } from './slop-mcp.js'

type Contender = (tools: CatalogTool[], peers: string) => Searcher | Promise<Searcher>

const CONTENDERS: Record<string, Contender> = { Sluice: sluice, 'MiniSearch defaults': miniSearch, 'slop-mcp': slop }
const Timing = z.object({ tools: z.number(), first: z.number(), median: z.number(), p95: z.number() })
const TIMING = fileURLToPath(new URL('./search-timing.js', import.meta.url))
const ROUNDS = 5

const data = process.argv[2]
if (!data) throw new Error('Usage: search.js DATA, a folder that holds real-catalog.json and the query sets in search')
const sets = readSets(data)
const peers = await installPeers('search', { ...SLOP_PACKAGE, minisearch: '7.2.0' })
const mean = (values: number[]): number => values.reduce((sum, value) => sum + value, 0) / values.length

async function recallOn({ tools, heldOut }: SearchSet, contender: Contender): Promise<number> {
  const searcher = await contender(tools, peers)
  try {
    const scores: number[] = []
    for (const query of heldOut) scores.push(recall(query, await searcher.search(query.query)))
    return 100 * mean(scores)
  } finally {
    await searcher.close?.()
  }
}

const recalls: Record<string, string | number>[] = []
for (const [name, contender] of Object.entries(CONTENDERS)) {
  const bySet: Record<string, number> = {}
  for (const set of sets) bySet[`${set.name} (${set.heldOut.length} queries)`] = await recallOn(set, contender)
  recalls.push({ search: name, ...bySet, mean: mean(Object.values(bySet)) })
}
printTable(`Recall@${HITS} on held-out queries, %`, recalls)

const sizes = sets.map(async ({ name, tools, heldOut }) => {
  const index = new ToolIndex(tools)
  const answers = await Promise.all(heldOut.map(({ query }) => index.search(query, { limit: HITS })))
  const tokens = await Promise.all(answers.map((found) => countTokens(hitLines(found).join('\n'))))
  return { set: name, tools: tools.length, median: median(tokens), largest: Math.max(...tokens) }
})
printTable(`Tokens of ${HITS} hits, o200k`, await Promise.all(sizes))

const timings: Record<string, string | number>[] = []
for (const copies of ['1', '10']) {
  const runs = new Map<string, z.infer<typeof Timing>[]>([
    ['Sluice', []],
    ['MiniSearch defaults', []],
  ])
  for (let round = 0; round < ROUNDS; round++)
    for (const [name, results] of runs)
      results.push(
        Timing.parse(JSON.parse((await execa(process.execPath, [TIMING, name, data, copies, peers])).stdout)),
      )
  for (const [search, results] of runs) {
    const of = (key: keyof z.infer<typeof Timing>): number => median(results.map((result) => result[key]))
    timings.push({
      search,
      tools: of('tools'),
      'first, with indexing': of('first'),
      'later, median': of('median'),
      'later, p95': of('p95'),
    })
  }
}
printTable('Time of a search, ms (MiniSearch indexes no parameters)', timings)
