import { parseArgs } from 'node:util'

/** A command line, read only as far as it decides where the command runs. */
export interface Request {
  name: string | undefined
  /** All but the name. */
  args: string[]
  config: string | undefined
  help: boolean
  version: boolean
  json: boolean
  /** It needs no daemon, or wants none. */
  here: boolean
}

// The flags with a value that may come before the command's name.
const valued = { type: 'string' } as const
const options = { config: valued, catalog: valued, groups: valued, tools: valued, preset: valued, expose: valued }

export function readRequest(argv: string[]): Request {
  const args = argv[0] === 'help' ? [...argv.slice(1), '--help'] : argv
  const { values, tokens } = parseArgs({ args, options, strict: false, tokens: true })
  const name = tokens.find((token) => token.kind === 'positional')
  const help = 'help' in values || 'h' in values
  return {
    name: name?.value,
    args: args.filter((_, at) => at !== name?.index),
    config: typeof values.config === 'string' ? values.config : undefined,
    help,
    version: 'version' in values || 'v' in values,
    json: 'json' in values,
    here: help || 'no-daemon' in values || 'catalog' in values,
  }
}
