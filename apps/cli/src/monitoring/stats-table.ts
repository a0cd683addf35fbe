import type { ServerTotals, Totals } from '@sluice-mcp/call-log'
import { oneLine } from '@sluice-mcp/wire'
import type { Text } from '../shell/output.js'
import { count, type Row, table } from '../shell/table.js'
import { duration } from './words.js'

const MAX_NAME = 40

/** A bar shows what was saved, against the largest saving or loss of a server or a tool. */
export function statsTable(servers: ServerTotals[], total: Totals, columns: number): Text[] {
  const all = servers.flatMap((server) => [server, ...server.tools])
  const largest = all.reduce((most, { saved }) => Math.max(most, Math.abs(saved)), 1)
  const row = (name: string, { calls, failures, reads, ms, alone, shown, saved }: Totals): Row => ({
    cells: [
      name.slice(0, MAX_NAME),
      ...[calls, failures, reads].map(count),
      ms === 0 ? '' : duration(ms / calls),
      ...[alone, shown, saved].map(count),
    ],
    share: saved / largest,
  })
  const rows = servers.flatMap((server) => [
    row(oneLine(server.server), server),
    ...server.tools.map((tool) => row(`  ${oneLine(tool.tool)}`, tool)),
  ])
  const heading = { cells: ['', 'calls', 'failed', 'reads', 'mean', 'alone', 'Sluice', 'saved'] }
  return table([heading, ...rows, { ...row('In all', total), share: 0 }], columns)
}
