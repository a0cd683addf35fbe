// Usage: node gateway.js [start] [calls] [large]. The gateway beside its peers; all three parts by default.
import { choose } from './choose.js'
import { measureLargeResults } from './gateway/large-results.js'
import { measureSmallCalls } from './gateway/small-calls.js'
import { measureStart } from './gateway/start.js'

const parts = { start: measureStart, calls: measureSmallCalls, large: measureLargeResults }
for (const [, measure] of choose('part', parts, process.argv.slice(2))) await measure()
