import { lstatSync } from 'node:fs'
import { traitsOf } from '@sluice-mcp/clients'
import { isFileReadOnly, realPath } from '@sluice-mcp/user-files'
import type { Client } from '../client.js'
import { isRemote } from '../entries/command-line.js'
import { isWithin, projectFolders } from '../machine.js'
import { variablesOfServers } from '../user-servers.js'
import { add, describeAddition } from './additions.js'
import type { Draft } from './draft.js'
import { rememberEmpty } from './empty-containers.js'
import { type ClientContext, contextOf, readersOfFiles } from './list-context.js'
import type { InitOptions, Plan, Step } from './plan.js'
import { type ClientRecord, draftRecord, recordOf } from './record.js'
import { chooseResultsEntry, draftResultsEntry } from './results-entry.js'
import { editEntries, readLists } from './server-lists.js'
import { wrapList } from './wrap-list.js'

const unique = (items: string[]): string[] => [...new Set(items)]

export function planWrap(client: Client, options: InitOptions, draft: Draft): Omit<Plan, 'changes'> {
  const { machine, stateFolder } = options
  const traits = traitsOf(client.clientName)
  const gains = { previews: !traits?.readsResultsWithCode, listsByName: traits?.hasToolSearch === false }
  const record = recordOf(client.id, stateFolder)
  const projects = projectFolders(machine, [...(client.knownProjects?.(machine) ?? []), ...record.projects])
  const lists = readLists(client, machine, projects, draft, (project) => isWithin(machine.cwd, project))
  const targets = lists
    .filter(({ servers }) => Object.keys(servers).length > 0)
    .filter(({ scope, project = '' }) => scope !== 'project' || isWithin(machine.cwd, project))
  const hasUnlisted = client.hasUnlistedServers?.(machine, projects) ?? false
  if (targets.length === 0 && !hasUnlisted) return { steps: [], extras: [], gains }

  const rules = client.rules?.(machine, projects) ?? []
  const context: ClientContext = {
    client,
    options,
    rules,
    results: chooseResultsEntry(lists, rules, options.store, draft),
    listsByName: gains.listsByName,
    anyway: unique([...record.anyway, ...options.anyway]),
    readers: readersOfFiles(machine),
  }
  const wrapped = targets.map((list) => wrapList(list, contextOf(list, context), options.gateway))
  const edits = wrapped.flatMap((list) => list.edits)
  for (const { file, path, listPath } of edits) rememberEmpty(draft, record, file, [...path, ...listPath])
  editEntries(draft, edits)

  const steps = wrapped.map(({ step }) => ({ ...step, notes: [...step.notes, ...notesOn(step)] }))
  const inUse = steps.filter((step) => step.wraps.length + step.renews.length + step.wrapped.length > 0)
  const hasRemote = targets.some(({ servers }) => Object.values(servers).some(isRemote))
  const needsHook = hasUnlisted || (client.hooksRemoteServers && hasRemote)
  if (inUse.length === 0 && !needsHook) return { steps, extras: [], gains }

  const listedByName = unique(wrapped.flatMap((list) => list.listedByName))
  const extras = draftExtras(context, listedByName, draft, record)
  const editedProjects = inUse.flatMap(({ scope, project }) => (scope === 'project' && project ? [project] : []))
  draftRecord(draft, stateFolder, client.id, {
    ...record,
    projects: unique([...record.projects, ...editedProjects]),
    anyway: context.anyway,
    namedConfig: options.namedConfig,
    variables: variablesOfServers(client, lists),
  })
  return { steps, extras, gains }
}

function draftExtras(
  context: ClientContext,
  listedByName: string[],
  draft: Draft,
  record: ClientRecord,
): Plan['extras'] {
  const { client, options, results } = context
  const extras: Plan['extras'] = []
  if (results.impossible) return extras
  if (draftResultsEntry(results, client, options, draft, record)) {
    extras.push({ action: 'adds', what: `the entry ${results.name}, for read_result`, file: results.list.file })
  }
  // Without its rule, the client only asks before `read_result`.
  const additions = client.additions?.(options.machine, { results: results.name, listedByName }) ?? []
  for (const addition of additions.filter(({ file }) => !isFileReadOnly(file))) {
    if (add(addition, draft, record))
      extras.push({ action: 'adds', what: describeAddition(addition), file: addition.file })
  }
  return extras
}

function notesOn({ scope, file, wraps }: Step): string[] {
  if (wraps.length === 0) return []
  if (scope === 'project') return ["This file gets this machine's paths. Do not commit the change."]
  return lstatSync(file, { throwIfNoEntry: false })?.isSymbolicLink()
    ? [`This is a link: ${realPath(file)} gets this machine's paths.`]
    : []
}
