import { type LogFilter, LogReader, Tally, type Totals } from '@sluice-mcp/call-log'
import { readConfig } from '@sluice-mcp/catalog'
import { serversSeenSince } from '@sluice-mcp/definitions'
import { sluiceFolders } from '@sluice-mcp/user-files'
import { messageOf } from '@sluice-mcp/wire'
import { defineCommand, type Invocation } from '../command.js'
import { filterFlags, readFilter } from '../monitoring/log-filter.js'
import { statsTable } from '../monitoring/stats-table.js'
import { localTime, plural } from '../monitoring/words.js'
import { prose } from '../shell/output.js'
import { count, percent } from '../shell/table.js'

/** A server that no gateway has offered for this long is taken to be gone. */
const STILL_SET_UP_MS = 14 * 24 * 3600_000

/** A wrapped server takes no preset, and a command loads no definitions that one would save. */
const WAYS_WITH_PRESETS = ['stdio', 'http', 'delegate'] as const

export const command = defineCommand({
  usage: '',
  arity: [0, 0],
  details: `"alone" is what each client would have shown its model without Sluice. "Sluice" is what it showed, with the reads
that followed. Both are estimated tokens of results. For those of definitions, see sluice report.`,
  flags: filterFlags,
  takes: 'config',
  examples: ['sluice stats', 'sluice stats --since 7d --project .'],
  async run(invocation): Promise<void> {
    const { flags, shell, out } = invocation
    const filter = readFilter(flags, shell.cwd)
    const reader = new LogReader(sluiceFolders().state, filter)
    const tally = new Tally()
    for await (const entries of reader.read()) {
      shell.signal.throwIfAborted()
      for (const entry of entries) tally.add(entry)
    }
    if (reader.unreadable > 0) out.warn(`Skipped ${plural(reader.unreadable, 'line')} that cannot be read.`)

    const { from, total, servers } = tally
    const unused = knownServers(invocation, filter).filter((name) => !servers.some(({ server }) => server === name))
    const used = servers.flatMap(({ server, tools }) =>
      tools.flatMap(({ tool, used }) => (used ? `${server}/${tool}` : [])),
    )
    // An empty preset is an error.
    const preset = used.length > 0 ? { presets: { used: { tools: used.sort() } } } : undefined
    if (flags.json) return out.json({ from, total, servers, unused, preset })
    if (from === undefined)
      return out.note(
        'No such calls are in the log. A client logs its calls once you have run sluice init and restarted it.',
      )

    out.print(`Tokens of results since ${localTime(from)}`)
    out.lines([...statsTable(servers, total, shell.tty.stdout ? shell.columns : 0), '', prose(verdict(total))])
    if (total.assumed > 0)
      out.print(prose(`"alone" includes ${count(total.assumed)} tokens assumed for reads from the clients' own files.`))
    if (unused.length > 0) out.print(prose(unused.join(', '), 'Never used: '))
    if (!preset || !WAYS_WITH_PRESETS.some((via) => tally.ways.has(via))) return
    out.print(prose('\nThe tools that were used, for the "sluice" key of your config and --preset used:\n'))
    out.print(`"presets": ${JSON.stringify(preset.presets, null, 2)}`)
  },
})

function verdict({ alone, saved }: Totals): string {
  if (saved === 0) return 'Sluice neither saved nor cost tokens of results.'
  const share = alone > 0 ? `, ${percent(Math.abs(saved) / alone)} of what the clients would have shown alone` : ''
  return `Sluice ${saved > 0 ? 'saved' : 'cost'} ${count(Math.abs(saved))} tokens${share}.`
}

/** Those that gateways have offered lately, and those of the config that applies here. */
function knownServers(invocation: Pick<Invocation, 'session' | 'out'>, { server }: LogFilter): string[] {
  const offered = serversSeenSince(sluiceFolders().state, new Date(Date.now() - STILL_SET_UP_MS))
  const names = new Set([...offered, ...configuredServers(invocation)])
  return [...names].filter((name) => server === undefined || name === server).sort()
}

function configuredServers({ session: { configPath }, out }: Pick<Invocation, 'session' | 'out'>): string[] {
  try {
    const config = readConfig(configPath ?? { mcpServers: {} })
    return Object.keys(config.servers).filter((name) => !config.isDisabled(name))
  } catch (error) {
    out.warn(messageOf(error))
    return []
  }
}
