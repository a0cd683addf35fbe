import { isAbsolute } from 'node:path'
import { UserFileError } from '@sluice-mcp/user-files'
import { variablesIn } from '@sluice-mcp/user-files/paths'
import type { Client, Entry } from './client.js'
import { clients } from './clients/index.js'
import { commandLineOf, flatten, isRemote } from './entries/command-line.js'
import { asWrapped, isGateway } from './entries/gateway-entry.js'
import { allowListOf, isSandboxed } from './entries/obstacles.js'
import { isWithin, type Machine, projectFolders } from './machine.js'
import { Draft } from './plan/draft.js'
import { readRecords } from './plan/record.js'
import { type FilledList, readLists } from './plan/server-lists.js'
import { denyPatterns } from './restrictions.js'

export interface UserServers {
  /** As Sluice's own config would have them. */
  servers: Record<string, Entry>
  /** What their clients deny of them here, as patterns for Sluice's `deny`. */
  deny: string[]
  /** One for each client with a file that cannot be read, and may hold a denial. */
  problems: string[]
}

const COMMON_KEYS = ['env', 'envFile', 'cwd', 'disabled', 'enabled', 'excludeTools', 'disabledTools']
const LOCAL_KEYS = [...COMMON_KEYS, 'includeTools', 'command', 'args']
const REMOTE_KEYS = [...COMMON_KEYS, 'includeTools', 'type', 'url', 'httpUrl', 'serverUrl', 'headers', 'oauth']

/**
 * The user's own servers in the clients that `init` has set up: those for everywhere, and those for the project in
 * `projectFolder`. Of two with one name, the earlier client's counts.
 */
export function userServers(machine: Machine, stateFolder: string, projectFolder = machine.cwd): UserServers {
  const all: UserServers = { servers: {}, deny: [], problems: [] }
  for (const client of readRecords(stateFolder).flatMap(({ id }) => clients.filter((known) => known.id === id))) {
    try {
      const { servers, deny } = serversOf(client, machine, projectFolder)
      all.servers = { ...servers, ...all.servers }
      all.deny.push(...deny)
    } catch (error) {
      if (!(error instanceof UserFileError)) throw error
      all.problems.push(`The servers of ${client.title} are left out. ${error.message}`)
    }
  }
  return all
}

function serversOf(client: Client, machine: Machine, projectFolder: string): Omit<UserServers, 'problems'> {
  const rules = client.rules?.(machine, projectFolders(machine)) ?? []
  const lists = readLists(client, machine, [], new Draft()).filter(
    ({ project }) => project === undefined || (isWithin(machine.cwd, project) && isWithin(project, projectFolder)),
  )
  const entries = new Map(entriesOf(client, lists))
  // Sluice would run a guarded server outside its sandbox or its policy.
  const guards = rules.filter(({ effect }) => effect === 'leave' || effect === 'off')
  const unguarded = [...entries].filter(([name, entry]) =>
    guards.every((rule) => rule.tools(name, commandLineOf(entry)?.words).length === 0),
  )
  return { servers: Object.fromEntries(unguarded), deny: denyPatterns([...entries.keys()], rules) }
}

export function variablesOfServers(client: Client, lists: FilledList[]): string[] {
  const text = JSON.stringify(entriesOf(client, lists))
  return [...new Set(variablesIn(text))]
}

/** A project's list comes after the one for everywhere, which it beats. Files in the project are not the user's own. */
function entriesOf(client: Client, lists: FilledList[]): [string, Entry][] {
  const given = lists.filter(({ scope }) => scope !== 'project').flatMap(({ servers }) => Object.entries(servers))
  return given.flatMap(([name, value]): [string, Entry][] => {
    const entry = translate(value, client)
    return entry ? [[name, entry]] : []
  })
}

function translate(value: unknown, client: Client): Entry | undefined {
  const words = asWrapped(value)?.wrapped ?? commandLineOf(value)?.words
  const flat = flatten(value)
  if (words ? isGateway(words) || isSandboxed(flat) : !isRemote(value)) return undefined

  // Gemini CLI allows a tool as `name(arguments)` too.
  const includeTools = allowListOf(flat)?.map((tool) => tool.replace(/\(.*/s, '').trim())
  const plain: Entry = { ...flat, includeTools, command: words?.[0], args: words?.slice(1) }
  const entry = { ...plain, ...client.translate?.(plain) }
  // Sluice would start a relative path at its config's folder. The client starts it at the project.
  for (const key of ['cwd', 'envFile']) {
    const path = entry[key]
    if (typeof path === 'string' && !isAbsolute(path) && !/^[$~]/.test(path)) entry[key] = `\${workspaceFolder}/${path}`
  }
  const keys = (words ? LOCAL_KEYS : REMOTE_KEYS).filter((key) => entry[key] !== undefined)
  return Object.fromEntries(keys.map((key) => [key, entry[key]]))
}
