import { styled, type Text } from '../shell/output.js'
import type { Cost, Costs } from './costs.js'
import type { Trimming } from './trimming.js'

const MAX_BAR = 30
const EIGHTHS = ' ▏▎▍▌▋▊▉'

/** A row without a share is a heading. */
interface Row {
  cells: string[]
  share?: number
}

const count = (value: number): string => value.toLocaleString('en')
const percent = (share: number): string => `${(100 * share).toFixed(1)}%`

function bar(share: number, width: number): string {
  const eighths = Math.max(1, Math.round(Math.min(share, 1) * width * 8))
  return ('█'.repeat(eighths >> 3) + EIGHTHS[eighths & 7]).trimEnd()
}

/** Bars take what room `columns` leaves, so 0 gives none. */
function table(rows: Row[], columns: number): Text[] {
  const widths = rows[0]?.cells.map((_, at) => Math.max(...rows.map(({ cells }) => cells[at]?.length ?? 0))) ?? []
  const room = Math.min(MAX_BAR, columns - widths.reduce((sum, width) => sum + width + 2, 1))
  return rows.map(({ cells, share }) => {
    const line = cells
      .map((cell, at) => (at === 0 ? cell.padEnd(widths[0] ?? 0) : cell.padStart(widths[at] ?? 0)))
      .join('  ')
    if (share === undefined) return ['\n', styled('bold', line.trimEnd())]
    return room >= 4 ? [line, '  ', styled('cyan', bar(share, room))] : line
  })
}

export function costTables(
  { everything, base, selected, servers, groups, presets, dearest }: Costs,
  columns: number,
): Text[] {
  const row = ({ name, tools, tokens }: Cost): Row => {
    const share = tokens / everything.tokens
    return {
      cells: [name, count(tools), count(tokens), percent(share), `${(tokens / base.tokens).toFixed(1)}x`],
      share,
    }
  }
  const section = (title: string, costs: Cost[]): Row[] =>
    costs.length > 0 ? [{ cells: [title, 'tools', 'tokens', 'of all', 'of base'] }, ...costs.map(row)] : []
  const scopes = [
    ...section('Scope', [everything, base, ...(selected ? [selected] : [])]),
    ...section('Servers', servers),
    ...section('Groups', groups),
    ...section('Presets', presets),
  ]
  const tools = dearest.map(({ id, tokens }) => ({
    cells: [id, count(tokens), percent(tokens / everything.tokens)],
    share: tokens / (dearest[0]?.tokens ?? 1),
  }))
  return [...table(scopes, columns), ...table([{ cells: ['Dearest tools', 'tokens', 'of all'] }, ...tools], columns)]
}

export function trimmingTable({ file, tokens: before, rules }: Trimming, columns: number): Text[] {
  const row = (name: string, tokens: number): Row => {
    const share = before === 0 ? 1 : tokens / before
    return { cells: [name, count(tokens), percent(1 - share)], share }
  }
  const rows = [row('as it is', before), ...rules.map(({ rule, tokens }) => row(JSON.stringify(rule), tokens))]
  const lines = table([{ cells: [`Trimming ${file}`, 'tokens', 'saved'] }, ...rows], columns)
  return rules.length > 0 ? lines : [...lines, 'No rule shortens it. Code and plain text pass unchanged.']
}
