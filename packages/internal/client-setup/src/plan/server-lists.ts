import { realPath, UserFileError } from '@sluice-mcp/user-files'
import { isObject } from '@sluice-mcp/wire'
import type { Client, ServerList } from '../client.js'
import type { ObjectEdit } from '../formats/format.js'
import type { Machine } from '../machine.js'
import type { Draft } from './draft.js'

export interface FilledList extends ServerList {
  servers: Record<string, unknown>
  /** Why it could not be read. */
  problem?: string
}

/**
 * A client's lists with their servers. One that two paths lead to counts once. A project's file that cannot be read
 * counts as empty, unless `mustRead` holds for the project.
 */
export function readLists(
  client: Client,
  machine: Machine,
  projects: string[],
  draft: Draft,
  mustRead: (project: string) => boolean = () => true,
): FilledList[] {
  const lists = new Map<string, FilledList>()
  for (const list of client.lists(machine, projects)) {
    try {
      const key = JSON.stringify([realPath(list.file), list.path])
      if (!lists.has(key)) lists.set(key, { ...list, servers: serversIn(list, draft) })
    } catch (error) {
      if (!(error instanceof UserFileError) || list.scope !== 'project' || mustRead(list.project ?? '')) throw error
      lists.set(list.file, { ...list, servers: {}, problem: error.message })
    }
  }
  return [...lists.values()]
}

function serversIn({ file, path }: ServerList, draft: Draft): Record<string, unknown> {
  const servers = draft.value(file, path) ?? {}
  if (isObject(draft.value(file, []) ?? {}) && isObject(servers)) return servers
  throw new UserFileError('BAD_CONFIG', `Cannot read ${file}: expected the servers in an object at ${path.join('.')}.`)
}

export interface EntryEdit extends ObjectEdit {
  file: string
}

export function editEntries(draft: Draft, edits: EntryEdit[]): void {
  for (const file of new Set(edits.map((edit) => edit.file))) {
    const own = edits.filter((edit) => edit.file === file)
    draft.edit(file, (text, format) => format.editObjects(text, own))
  }
}
