import { UserFileError } from '@sluice-mcp/user-files'
import type { Client } from './client.js'
import { clients } from './clients/index.js'
import { asWrapped, nameIn } from './entries/gateway-entry.js'
import { type Machine, projectFolders } from './machine.js'
import { Draft } from './plan/draft.js'
import { setUpClients } from './plan/record.js'
import { readLists } from './plan/server-lists.js'

/** A wrapped entry that was copied or renamed by hand, and still has the `--name` of the original. */
export interface MisnamedEntry {
  file: string
  server: string
  runsAs: string
}

/** Among the clients that `init` has set up. One whose files cannot be read is passed over. */
export function misnamedEntries(machine: Machine, stateFolder: string): MisnamedEntry[] {
  const setUp = setUpClients(stateFolder)
  return clients
    .filter(({ id }) => setUp.includes(id))
    .flatMap((client) => {
      try {
        return misnamedIn(client, machine)
      } catch (error) {
        if (error instanceof UserFileError) return []
        throw error
      }
    })
}

function misnamedIn(client: Client, machine: Machine): MisnamedEntry[] {
  return readLists(client, machine, projectFolders(machine), new Draft()).flatMap(({ file, servers }) =>
    Object.entries(servers).flatMap(([server, entry]) => {
      const runsAs = nameIn(asWrapped(entry)?.flags ?? []) ?? server
      return runsAs === server ? [] : { file, server, runsAs }
    }),
  )
}
