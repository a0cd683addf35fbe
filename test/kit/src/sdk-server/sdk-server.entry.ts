import { appendFileSync } from 'node:fs'
import { conformance } from './conformance.js'
import { features } from './features.js'

const [line, name, log = ''] = process.argv.slice(2)
const offer = name === 'conformance' ? conformance : features
const note = (event: string): void => appendFileSync(log, `${event}\n`)

note('start')
if (line === '1.x') await (await import('./line-1.js')).serve(offer, note)
else (await import('./line-2.js')).serve(offer, note, line === '2026 only')
