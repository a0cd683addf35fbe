// Usage: node delegate.js DATA [ROUNDS]. With 0 rounds it only counts tokens.
// The five real agent CLIs, with models that answer at once.
import { firstRequest } from './delegate/first-request.js'
import { timings } from './delegate/timings.js'

const [data, rounds = '5'] = process.argv.slice(2)
if (!data) throw new Error('Give the data folder.')
if (rounds !== '0') await timings(Number(rounds))
await firstRequest(data)
