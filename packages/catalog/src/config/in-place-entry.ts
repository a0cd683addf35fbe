// A config can be a client's own file, in which `sluice init` has put a gateway before each server.
import { parseGatewayCommand } from '@sluice-mcp/user-files'
import type { ServerEntry } from './server-entry.js'

const gatewayIn = ({ command = '', args = [] }: ServerEntry): ReturnType<typeof parseGatewayCommand> =>
  parseGatewayCommand([command, ...args.map(String)])

/** The server itself. Through a second gateway, its results would come as previews of previews. */
export function unwrap(entry: ServerEntry): ServerEntry {
  const [command, ...args] = gatewayIn(entry)?.wrapped ?? []
  return command === undefined ? entry : { ...entry, command, args }
}

export const onlyServesResults = (entry: ServerEntry): boolean => gatewayIn(entry)?.subcommand === 'results'
