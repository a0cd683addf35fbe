/** A command line that starts `sluice-gateway`, taken apart. */
export interface GatewayCommandLine {
  /** The words that start the gateway: its bin, or Node and its script, or `npx` and its package. */
  program: string[]
  /** `wrap`, `results`, or the first flag of a gateway with a config. */
  subcommand: string | undefined
  /** The gateway's own, up to `--`. */
  flags: string[]
  /** What `wrap` runs. Empty for the other forms. */
  wrapped: string[]
}

const BIN = /(?:^|[\\/])sluice-gateway(?:\.js|\.cmd)?$/
const PACKAGE = /^@sluice-mcp\/gateway-mcp(?:@.+)?$/
/** These run the gateway right here. Behind `docker` or `ssh`, what it wraps must not be run on this machine. */
const RUNNER = /(?:^|[\\/])(?:node(?:js|-?\d*)|npx|bunx|cmd)(?:\.exe|\.cmd)?$|^(?:-y|--yes|\/c)$/i

export function parseGatewayCommand(words: string[]): GatewayCommandLine | undefined {
  const position = words.findIndex((word) => !RUNNER.test(word))
  const name = words[position] ?? ''
  if (!BIN.test(name) && !PACKAGE.test(name)) return undefined

  const program = words.slice(0, position + 1)
  const [subcommand, ...rest] = words.slice(position + 1)
  const end = subcommand === 'wrap' ? rest.indexOf('--') : -1
  if (end < 0) return { program, subcommand, flags: rest, wrapped: [] }
  return { program, subcommand, flags: rest.slice(0, end), wrapped: rest.slice(end + 1) }
}
