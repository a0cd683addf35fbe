import { type Config, readConfig } from '@sluice-mcp/catalog'
import { thisMachine, userServers } from '@sluice-mcp/client-setup'
import { sluiceFolders } from '@sluice-mcp/user-files'
import * as z from 'zod'
import type { Output } from '../shell/output.js'
import type { ShellState } from '../shell/shell.js'

const documentSchema = z.looseObject({
  mcpServers: z.looseObject({}).default({}),
  sluice: z.looseObject({ deny: z.array(z.string()).default([]) }).prefault({}),
})

/** The user's own config, with the servers of the clients that `init` has set up and what those clients deny. */
export function withClientServers(
  own: Config | undefined,
  projectFolder: string,
  shell: Pick<ShellState, 'cwd' | 'env'>,
  out: Output,
): Config {
  const base = own ?? readConfig({ mcpServers: {} })
  const { servers, deny, problems } = userServers(thisMachine(shell), sluiceFolders().state, projectFolder)
  for (const problem of problems) out.warn(problem)
  const added = Object.entries(servers).filter(([name]) => !Object.hasOwn(base.servers, name))
  const document = base.parse(documentSchema)
  const merged = readConfig({
    ...document,
    mcpServers: { ...document.mcpServers, ...Object.fromEntries(added) },
    sluice: { ...document.sluice, deny: [...document.sluice.deny, ...deny] },
  })
  return {
    ...base,
    servers: { ...merged.servers, ...base.servers },
    unreadable: new Map([...merged.unreadable, ...base.unreadable]),
    document: merged.document,
    isDisabled: (server) => merged.isDisabled(server),
    parse(schema) {
      // A fault in the user's file is told with its line.
      base.parse(schema)
      return merged.parse(schema)
    },
  }
}
