import type { JsonPath } from '@sluice-mcp/user-files'
import type { Machine, Place } from './machine.js'
import type { Rule } from './rules/rule.js'

/** A server as a client's file has it. */
export type Entry = Record<string, unknown>

/** Where a client keeps one list of servers. */
export interface ServerList {
  /** `local` is a user's own list for one project, and `project` a file in the project. */
  scope: 'user' | 'local' | 'project'
  project?: string
  file: string
  path: JsonPath
}

/** Something that `init` adds to a client's settings, and that `--undo` takes out again. */
export type Addition =
  | { kind: 'item'; file: string; path: JsonPath; value: unknown; says?: string }
  | { kind: 'member'; file: string; path: JsonPath; value: unknown }
  | { kind: 'file'; file: string; text: string }

export interface SluiceEntries {
  /** The name of the entry that serves `read_result`. */
  results: string
  /** The servers that are wrapped with `--expose names`. */
  listedByName: string[]
}

export interface Client {
  id: string
  title: string
  /** The name that it gives to servers, by which its traits are looked up. */
  clientName?: string
  /** Its additions shape the results of remote servers, so they are worth having although nothing is wrapped. */
  hooksRemoteServers?: boolean
  /** Whether it has servers that are in none of its lists, and whose results its additions shape. */
  hasUnlistedServers?(machine: Machine, projects: string[]): boolean
  /** The project folders that it remembers. */
  knownProjects?(machine: Machine): string[]
  /** At least one list is the user's. The files need not exist. */
  lists(machine: Machine, projects: string[]): ServerList[]
  rules?(machine: Machine, projects: string[]): Rule[]
  /** The entry that serves `read_result`, if `command` and `args` are not all that it takes. */
  resultsEntry?(command: string, args: string[]): Entry
  /** Its edits outside the lists of servers. Undo asks again and removes them, so they need no saved state. */
  additions?(machine: Machine, entries: SluiceEntries): Addition[]
  /** The keys that Sluice's own config would need changed, to run this entry as the client does. */
  translate?(entry: Entry): Entry
}

export const userList = (file: string, key = 'mcpServers'): ServerList => ({ scope: 'user', file, path: [key] })

export const listsAt = (places: Place[], key = 'mcpServers'): ServerList[] =>
  places.map(({ file, project }) => ({ scope: project ? 'project' : 'user', project, file, path: [key] }))
