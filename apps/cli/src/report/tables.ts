import type { Text } from '../shell/output.js'
import { count, percent, type Row, table } from '../shell/table.js'
import type { Cost, Costs } from './costs.js'
import type { Trimming } from './trimming.js'

export function costTables(
  { everything, base, selected, servers, groups, presets, dearest: largestTools }: Costs,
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
  const tools = largestTools.map(({ id, tokens }) => ({
    cells: [id, count(tokens), percent(tokens / everything.tokens)],
    share: tokens / (largestTools[0]?.tokens ?? 1),
  }))
  return [...table(scopes, columns), ...table([{ cells: ['Largest tools', 'tokens', 'of all'] }, ...tools], columns)]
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
