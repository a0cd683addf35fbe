// soak.js [CALLS]  50 HTTP clients call while upstreams are killed at random: 100,000 calls by default
// soak.js long     calls of over five minutes, through stdio, HTTP and a remote upstream
import { printTable } from './measure.js'
import { longCalls } from './soak/long-calls.js'
import { underFire } from './soak/under-fire.js'

const [argument = '100000'] = process.argv.slice(2)
const checks = await (argument === 'long' ? longCalls() : underFire(Number(argument)))
printTable(
  'Checks',
  Object.entries(checks).map(([check, held]) => ({ check, held: held ? 'yes' : 'NO' })),
)
process.exitCode = Object.values(checks).every(Boolean) ? 0 : 1
