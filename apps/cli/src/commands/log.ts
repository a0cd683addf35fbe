import { setTimeout as sleep } from 'node:timers/promises'
import { type LogEntry, LogReader } from '@sluice-mcp/call-log'
import { sluiceFolders } from '@sluice-mcp/user-files'
import { defineCommand } from '../command.js'
import { wholeNumber } from '../flags.js'
import { filterFlags, readFilter } from '../monitoring/log-filter.js'
import { logLine } from '../monitoring/log-line.js'
import { plural } from '../monitoring/words.js'
import { escapeJsonControls } from '../shell/escapes.js'

const ON_A_TERMINAL = 50
const POLL_MS = 250

export const command = defineCommand({
  usage: '',
  arity: [0, 0],
  details: 'Covers every gateway, command and delegate of this user. Tokens are estimates.',
  flags: {
    ...filterFlags,
    failed: { type: 'boolean', help: 'only calls that did not end well' },
    last: { type: 'string', value: 'N', help: `only the last N; on a terminal ${ON_A_TERMINAL} by default` },
    follow: { type: 'boolean', short: 'f', help: 'go on printing calls as they end, until Ctrl-C' },
    json: { type: 'boolean', help: 'print one JSON object a line' },
  },
  examples: ['sluice log', 'sluice log --failed --since 2h', 'sluice log --follow --server github'],
  async run({ flags, shell, out }): Promise<void> {
    const reader = new LogReader(sluiceFolders().state, { ...readFilter(flags, shell.cwd), failed: flags.failed })
    const last = wholeNumber('last', flags.last) ?? (shell.tty.stdout ? ON_A_TERMINAL : undefined)
    let found = 0

    async function* newEntries(): AsyncGenerator<LogEntry[]> {
      for await (const entries of reader.read()) {
        shell.signal.throwIfAborted()
        found += entries.length
        yield entries
      }
    }

    function print(entries: LogEntry[]): Promise<void> {
      out.lines(entries.map((entry) => (flags.json ? escapeJsonControls(JSON.stringify(entry)) : logLine(entry))))
      return out.flush()
    }

    if (last === undefined) for await (const entries of newEntries()) await print(entries)
    else await print(await lastOf(newEntries(), last))

    if (reader.unreadable > 0) out.warn(`Skipped ${plural(reader.unreadable, 'line')} that cannot be read.`)
    if (found === 0 && !flags.follow) out.note('No such calls are in the log.')
    if (flags.last === undefined && found > (last ?? found))
      out.note(`The last ${last} of ${found}. --last N shows more.`)
    while (flags.follow && !shell.signal.aborted) {
      for await (const entries of newEntries()) await print(entries)
      await sleep(POLL_MS)
    }
  },
})

async function lastOf(batches: AsyncIterable<LogEntry[]>, amount: number): Promise<LogEntry[]> {
  const kept: LogEntry[] = []
  for await (const entries of batches) {
    kept.push(...entries)
    kept.splice(0, kept.length - amount)
  }
  return kept
}
