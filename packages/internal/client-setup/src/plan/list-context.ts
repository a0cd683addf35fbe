import { isFileReadOnly, realPath, UserFileError } from '@sluice-mcp/user-files'
import type { Client, ServerList } from '../client.js'
import { clients } from '../clients/index.js'
import { type Machine, projectFolders } from '../machine.js'
import { describeRule, everyServer, overlap, type Rule } from '../rules/rule.js'
import type { ListContext } from './decide.js'
import type { InitOptions } from './plan.js'
import { setUpClients } from './record.js'
import type { ResultsEntry } from './results-entry.js'

/** What holds for all of a client's lists. */
export interface ClientContext {
  client: Client
  options: InitOptions
  rules: Rule[]
  results: ResultsEntry
  listsByName: boolean
  anyway: string[]
  /** The clients that read each file, by its real path. */
  readers: Map<string, Client[]>
}

export function readersOfFiles(machine: Machine): Map<string, Client[]> {
  const readers = new Map<string, Client[]>()
  for (const client of clients) {
    for (const file of new Set(filesOf(client, machine).map(realPath))) {
      readers.set(file, [...(readers.get(file) ?? []), client])
    }
  }
  return readers
}

/** One client's broken file does not stand in the way of the others. */
function filesOf(client: Client, machine: Machine): string[] {
  try {
    return [...new Set(client.lists(machine, projectFolders(machine)).map(({ file }) => file))]
  } catch (error) {
    if (error instanceof UserFileError) return []
    throw error
  }
}

export function contextOf(list: ServerList, context: ClientContext): ListContext {
  const { client, options, results, anyway } = context
  const { machine } = options
  const others = context.readers.get(realPath(list.file))?.filter((reader) => reader !== client) ?? []
  const othersRules = others.flatMap((other) => other.rules?.(machine, projectFolders(machine)) ?? [])

  const setUp = setUpClients(options.stateFolder)
  const withoutReadResult = others
    .filter(({ id }) => !setUp.includes(id))
    .map(({ title }): Rule => {
      const says = `${title} reads the same file, and is not set up to read the rest of a preview`
      return { effect: 'whole', says, file: list.file, tools: everyServer }
    })

  function cannotReadResults(server: string): string | undefined {
    if (results.impossible) return `the model could not call read_result, as ${results.impossible}`
    // A project that shuts this server out too will never see one of its previews.
    const blocking = results.blockedBy.find((rule) => overlap(rule, list) && !rule.tools(server).includes('*'))
    return blocking && `the model could not call read_result, as ${describeRule(blocking)}`
  }

  return {
    rules: [...context.rules, ...othersRules, ...withoutReadResult].filter((rule) => overlap(rule, list)),
    locked: lockOn(list, options),
    listsByName: context.listsByName && others.length === 0,
    paths: { ...options, store: results.store },
    anyway,
    anywayNow: options.anyway,
    cannotReadResults,
  }
}

function lockOn({ scope, file }: ServerList, { project }: InitOptions): string | undefined {
  if (scope === 'project' && !project) return "a project's file may be shared with others. --project wraps it"
  return isFileReadOnly(file) ? 'its file is read-only' : undefined
}
