import type { Command, Flags } from './command.js'
import { type Registered, registry, sections } from './registry.js'
import { prose, type Text } from './shell/output.js'

const joined = (parts: Text[], separator: string): Text => parts.map((part, at) => (at > 0 ? [separator, part] : part))

function columns(rows: [string, string][]): Text {
  const width = Math.max(...rows.map(([left]) => left.length))
  const lines = rows.map(([left, right]) => prose(right, `  ${left.padEnd(width)}  `))
  return joined(lines, '\n')
}

const section = ([heading, commands]: [string, Record<string, Registered>]): Text => [
  `${heading}:\n`,
  columns(Object.entries(commands).map(([name, { summary }]) => [name, summary])),
]

const exampleLines = (examples: string[]): string => ['Example:', ...examples].join('\n  ')

export function overview(): Text {
  const parts = [
    'Usage: sluice COMMAND [options]',
    prose('Makes your MCP servers cheap for a client, and calls their tools from a shell.'),
    ...Object.entries(sections).map(section),
    exampleLines([
      'sluice init',
      'sluice stats',
      'sluice search "remember a fact"',
      'sluice call-tool memory search_nodes query=React',
    ]),
    prose(`Each command has --help and --json. sluice --version prints the version.
Exit codes: 1 tool error, 2 bad usage or config, 3 server not reached, 4 no answer (it may have run).`),
  ]
  return joined(parts, '\n\n')
}

export function commandHelp(name: string, { usage, details, examples }: Command, flags: Flags): Text {
  const rows = Object.entries(flags).map(([flag, { short, value, help }]): [string, string] => [
    [short && `-${short},`, `--${flag}`, value].filter(Boolean).join(' '),
    help,
  ])
  const paragraph = details?.replaceAll('\n', ' ')
  const parts = [
    prose(['sluice', name, usage, '[options]'].filter(Boolean).join(' '), 'Usage: '),
    prose([`${registry.get(name)?.summary}.`, paragraph].filter(Boolean).join('\n')),
    columns(rows),
    exampleLines(examples),
  ]
  return joined(parts, '\n\n')
}
