import type { Command, Flags } from './command.js'
import { type Registered, registry, sections } from './registry.js'

const columns = (rows: [string, string][]): string => {
  const width = Math.max(...rows.map(([left]) => left.length))
  return rows.map(([left, right]) => `  ${left.padEnd(width)}  ${right}`).join('\n')
}

const section = ([heading, commands]: [string, Record<string, Registered>]): string =>
  `${heading}:\n${columns(Object.entries(commands).map(([name, { summary }]) => [name, summary]))}`

export const overview = (): string => `Usage: sluice COMMAND [options]

Makes your MCP servers cheap for a client, and calls their tools from a shell.

${Object.entries(sections).map(section).join('\n\n')}

Example:
  sluice init
  sluice stats
  sluice search "remember a fact"
  sluice call-tool memory search_nodes query=React

Each command has --help and --json. sluice --version prints the version.
Exit codes: 1 tool error, 2 bad usage or config, 3 server not reached, 4 no answer (it may have run).`

export function commandHelp(name: string, { usage, details, examples }: Command, flags: Flags): string {
  const rows = Object.entries(flags).map(([flag, { short, value, help }]): [string, string] => [
    [short && `-${short},`, `--${flag}`, value].filter(Boolean).join(' '),
    help,
  ])
  const parts = [
    ['Usage: sluice', name, usage, '[options]'].filter(Boolean).join(' '),
    [`${registry.get(name)?.summary}.`, details].filter(Boolean).join('\n'),
    columns(rows),
    `Example:\n${examples.map((example) => `  ${example}`).join('\n')}`,
  ]
  return parts.join('\n\n')
}
