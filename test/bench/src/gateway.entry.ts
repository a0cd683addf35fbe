// Usage: node gateway.js [start] [calls] [large]. The gateway beside its peers; all three parts by default.
import { measureLargeResults } from './gateway/large-results.js'
import { measureSmallCalls } from './gateway/small-calls.js'
import { measureStart } from './gateway/start.js'

const parts = { start: measureStart, calls: measureSmallCalls, large: measureLargeResults }
const chosen = process.argv.slice(2)
for (const [name, measure] of Object.entries(parts)) if (chosen.length === 0 || chosen.includes(name)) await measure()
