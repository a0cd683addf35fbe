export { hasFailed, type LogEntry, type Outcome, type Via } from './entry.js'
export { type LogFilter, LogReader } from './reader.js'
export { type ServerTotals, Tally, type Totals } from './tally.js'
export { LogWriter } from './writer.js'
