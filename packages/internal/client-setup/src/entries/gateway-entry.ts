import { isDeepStrictEqual } from 'node:util'
import { parseGatewayCommand } from '@sluice-mcp/user-files'
import { commandLineOf } from './command-line.js'

/** The entry that serves `read_result` takes the first of these names that the user has not. */
export const RESULTS_NAMES = ['sluice', 'sluice-results']

type GatewayCommand = NonNullable<ReturnType<typeof parseGatewayCommand>>

const NAMES_A_GATEWAY = /(?:^|[\\/\s])(?:sluice-gateway(?:\.js|\.cmd)?|@sluice-mcp\/gateway-mcp(?:@\S+)?)(?:\s|$)/

export const isGateway = (words: string[]): boolean => words.some((word) => NAMES_A_GATEWAY.test(word))

const NAMES_THE_CONTROLLER = /(?:^|[\\/])(?:sluice-controller(?:\.js|\.cmd)?|@sluice-mcp\/controller-mcp(?:@\S+)?)$/

export const isController = (words: string[]): boolean => words.some((word) => NAMES_THE_CONTROLLER.test(word))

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
  return position < 0 ? flags : withoutFlag(flags.toSpliced(position, 2), name)
}

const JOINED_NAME = '--name='

export const nameIn = (flags: string[]): string | undefined =>
  flagValue(flags, '--name') ?? flags.find((flag) => flag.startsWith(JOINED_NAME))?.slice(JOINED_NAME.length)

/** Rules go by this name, so an entry that was copied or renamed must not keep its old one. */
export function withName(flags: string[], server: string): string[] {
  if (nameIn(flags) === server) return flags
  const others = withoutFlag(flags, '--name').filter((flag) => !flag.startsWith(JOINED_NAME))
  // A value that starts with a dash would be read as a flag.
  return [...(server.startsWith('-') ? [JOINED_NAME + server] : ['--name', server]), ...others]
}

/** The paths that every gateway of a client must share with the others, and with the CLI. */
export interface SharedPaths {
  store: string
  stateFolder: string
  userConfigs: string[]
  namedConfig?: string
}

/** They are always written out, since a client or an entry may change or drop the variables that they come from. */
export function withSharedPaths(flags: string[], paths: SharedPaths): string[] {
  const { store, stateFolder, userConfigs, namedConfig } = paths
  // A `--config` that the user has added stays, unless `init` was given one.
  const replaced = ['--store', '--state', '--user-config', ...(namedConfig ? ['--config'] : [])]
  const others = replaced.reduce(withoutFlag, flags)
  const configs = namedConfig ? ['--config', namedConfig] : userConfigs.flatMap((file) => ['--user-config', file])
  const wanted = ['--store', store, '--state', stateFolder, ...configs]
  const isUpToDate =
    flags.length === others.length + wanted.length &&
    flags.some((_, start) => isDeepStrictEqual(flags.slice(start, start + wanted.length), wanted))
  return isUpToDate ? flags : [...others, ...wanted]
}
