import { parseArgs } from 'node:util'
import { scopeFlags } from '@sluice-mcp/scoping'
import { nearNames } from '@sluice-mcp/spelling'
import { withHome } from '@sluice-mcp/user-files/paths'
import type { Command, Flag, Flags, Values } from './command.js'
import { CliError } from './error.js'

const PATHS: Flag['value'][] = ['FILE', 'FOLDER']

const SCOPE_HELP: Record<keyof typeof scopeFlags, { value?: string; help: string }> = {
  groups: { value: 'A,B', help: 'allow only these groups or servers' },
  tools: { value: 'A,B', help: 'the same for single tools; * and ? are wildcards' },
  preset: { value: 'NAME', help: 'the same for a preset of the config' },
  'pro-mode': { help: 'allow every tool that is not denied' },
  expose: { value: 'HOW', help: 'search: show an agent the scope through the base tools' },
  'read-only': { help: 'allow only tools that are marked read-only' },
}

const SCOPE: Flags = Object.fromEntries(
  Object.entries(SCOPE_HELP).map(([name, help]) => [name, { ...scopeFlags[name as keyof typeof scopeFlags], ...help }]),
)

export const flagsOf = ({ flags, takes }: Command, served: boolean | undefined): Flags => ({
  ...flags,
  json: flags.json ?? { type: 'boolean', help: 'print JSON' },
  ...(takes && { config: { type: 'string', value: 'FILE', help: 'the mcpServers file (SLUICE_CONFIG)' } }),
  ...(takes === 'scope' && SCOPE),
  ...(served && { 'no-daemon': { type: 'boolean', help: 'run in this process, and stop the servers after it' } }),
  help: { type: 'boolean', short: 'h', help: 'show this' },
})

export function parseFlags(
  name: string,
  { takesPairs }: Command,
  args: string[],
  flags: Flags,
): { values: Values<Flags>; positionals: string[] } {
  // Scripts pass these two to every command alike.
  const options = { config: { type: 'string' }, 'no-daemon': { type: 'boolean' }, ...flags } as const
  const { tokens } = parseArgs({ args, options, strict: false, tokens: true })
  for (const token of tokens) {
    if (token.kind !== 'option') continue
    // As from a shell variable that is not set.
    if (token.value === '') throw new CliError('BAD_USAGE', `${token.rawName} needs a value.`)
    if (Object.hasOwn(options, token.name)) continue
    const [near] = nearNames(token.name, Object.keys(flags))
    const advice = near ? `Did you mean --${near}?` : `See sluice ${name} --help.`
    const asPair = takesPairs ? ` An argument is given as ${token.name}=VALUE.` : ''
    throw new CliError('BAD_USAGE', `Unknown option ${token.rawName}. ${advice}${asPair}`)
  }
  try {
    const { values, positionals } = parseArgs({ args, options, allowPositionals: true }) as ReturnType<
      typeof parseFlags
    >
    for (const [flag, value] of Object.entries(values)) {
      if (PATHS.includes(flags[flag]?.value)) Object.assign(values, { [flag]: withHome(`${value}`) })
    }
    return { values, positionals }
  } catch (cause) {
    throw new CliError('BAD_USAGE', (cause as Error).message, { cause })
  }
}

/** The value of a flag that counts something. */
export function wholeNumber(flag: string, text: string | undefined, least = 0): number | undefined {
  if (text === undefined) return undefined
  if (/^\d{1,15}$/.test(text) && Number(text) >= least) return Number(text)
  throw new CliError('BAD_USAGE', `--${flag} takes a whole number from ${least}, not "${text}".`)
}
