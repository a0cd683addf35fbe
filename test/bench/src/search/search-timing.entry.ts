// search-timing CONTENDER DATA COPIES PEERS: times searches in a process that has made none, and prints the times as JSON.
import { join } from 'node:path'
import { median, timed } from '../measure.js'
import { miniSearch, type Searcher, sluice } from './contenders.js'
import { readSets, readTools } from './sets.js'

const [contender, data = '', copies, peers = ''] = process.argv.slice(2)
// Each copy is read anew, so that no string is shared.
const tools = Array.from({ length: Number(copies) }, (_, copy) =>
  readTools(join(data, 'real-catalog.json')).map((tool) => ({
    ...tool,
    id: copy + tool.id,
    server: copy + tool.server,
  })),
).flat()
const queries = readSets(data).flatMap((set) => set.heldOut.slice(0, 40).map(({ query }) => query))

let searcher: Searcher | undefined
const times: number[] = []
for (const query of queries)
  times.push(
    await timed(() => {
      searcher ??= contender === 'Sluice' ? sluice(tools) : miniSearch(tools, peers)
      return searcher.search(query)
    }),
  )
const later = times.slice(1).sort((a, b) => a - b)
const p95 = later[Math.floor(later.length * 0.95)]
console.log(JSON.stringify({ tools: tools.length, first: times[0], median: median(later), p95 }))
