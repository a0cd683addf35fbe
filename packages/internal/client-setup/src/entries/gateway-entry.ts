import { parseGatewayCommand } from '@sluice-mcp/user-files'
import { commandLineOf } from './command-line.js'

/** The entry that serves `read_result` takes the first of these names that the user has not. */
export const RESULTS_NAMES = ['sluice', 'sluice-results']

type GatewayCommand = NonNullable<ReturnType<typeof parseGatewayCommand>>

const NAMES_A_GATEWAY = /(?:^|[\\/\s])(?:sluice-gateway(?:\.js|\.cmd)?|@sluice-mcp\/gateway-mcp(?:@\S+)?)(?:\s|$)/

export const isGateway = (words: string[]): boolean => words.some((word) => NAMES_A_GATEWAY.test(word))

/** `init` writes Node and a script. An entry that starts the gateway by its bin or by `npx` is the user's own. */
function writtenByInit(entry: unknown): GatewayCommand | undefined {
  const command = parseGatewayCommand(commandLineOf(entry)?.words ?? [])
  return command?.program.length === 2 && command.program[1]?.endsWith('.js') ? command : undefined
}

export function asWrapped(entry: unknown): GatewayCommand | undefined {
  const command = writtenByInit(entry)
  return command?.wrapped.length ? command : undefined
}

export function asResultsEntry(entry: unknown): GatewayCommand | undefined {
  const command = writtenByInit(entry)
  return command?.subcommand === 'results' ? command : undefined
}

export function flagValue(flags: string[], name: string): string | undefined {
  const position = flags.indexOf(name)
  return position < 0 ? undefined : flags[position + 1]
}

export function withoutFlag(flags: string[], name: string): string[] {
  const position = flags.indexOf(name)
  return position < 0 ? flags : flags.toSpliced(position, 2)
}

const withFlag = (flags: string[], name: string, value: string): string[] =>
  flagValue(flags, name) === value ? flags : [...withoutFlag(flags, name), name, value]

/** The folders that every gateway of a client must share with the others, and with the CLI. */
export function withFolders(flags: string[], store: string, state: string | undefined): string[] {
  return withFlag(state === undefined ? flags : withFlag(flags, '--state', state), '--store', store)
}
