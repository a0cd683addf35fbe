import { bins } from './bins.js'
import type { ServerEntry } from './reference-servers.js'

/** The entry that `sluice init` makes of a server's own. */
export const wrapped = ({ command, args, ...rest }: ServerEntry, flags = ['--name', 'a']): ServerEntry => ({
  ...rest,
  command: process.execPath,
  args: [bins.gateway, 'wrap', ...flags, '--', command, ...args],
})
