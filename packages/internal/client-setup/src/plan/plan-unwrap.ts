// What is undone is read off the entries themselves, so later edits stay and no saved state is needed.
import { isFileReadOnly } from '@sluice-mcp/user-files'
import type { Addition, Client } from '../client.js'
import { commandLineOf, replaceHead } from '../entries/command-line.js'
import { asResultsEntry, asWrapped } from '../entries/gateway-entry.js'
import { formatOf } from '../formats/index.js'
import { projectFolders } from '../machine.js'
import { describeAddition, remove } from './additions.js'
import type { Draft } from './draft.js'
import { wasEmpty } from './empty-containers.js'
import { emptyStep, type InitOptions, type Plan, type Step } from './plan.js'
import { type ClientRecord, draftRecord, recordOf } from './record.js'
import { freeResultsNames } from './results-entry.js'
import { type EntryEdit, editEntries, type FilledList, readLists } from './server-lists.js'

export function planUnwrap(client: Client, { machine, stateFolder }: InitOptions, draft: Draft): Omit<Plan, 'changes'> {
  const gains = { previews: false, listsByName: false }
  const record = recordOf(client.id, stateFolder)
  const projects = projectFolders(machine, [...(client.knownProjects?.(machine) ?? []), ...record.projects])
  const lists = readLists(client, machine, projects, draft, (project) => record.projects.includes(project))
  const unwrapped = lists.map((list) => unwrapList(list, record))
  const edits = unwrapped.flatMap((list) => list.edits)
  // A file that was passed over is worth a note only in a client that had wrapped servers.
  const steps = unwrapped.map(({ step }) => (edits.length > 0 ? step : { ...step, notes: [] }))
  editEntries(draft, edits)
  // A server that is still wrapped still needs `read_result`.
  if (steps.some(({ stays }) => stays.length > 0)) return { steps, extras: [], gains }

  const entries = lists.flatMap(({ file, path, servers }) =>
    Object.entries(servers)
      .filter(([, entry]) => asResultsEntry(entry))
      .map(([name, value]) => ({ name, addition: { kind: 'member', file, path: [...path, name], value } as Addition })),
  )
  // The user may have removed the entry and left its rule.
  const names = [...entries.map(({ name }) => name), ...freeResultsNames(lists)]
  const rules = names.flatMap((results) => client.additions?.(machine, { results, listedByName: [] }) ?? [])

  const extras: Plan['extras'] = []
  for (const addition of [...rules, ...entries.map((entry) => entry.addition)]) {
    if (isFileReadOnly(addition.file) || !remove(addition, draft, record)) continue
    extras.push({ action: 'removes', what: describeAddition(addition), file: addition.file })
  }
  draftRecord(draft, stateFolder, client.id)
  return { steps, extras, gains }
}

function unwrapList(list: FilledList, record: ClientRecord): { step: Step; edits: EntryEdit[] } {
  const { file } = list
  const format = formatOf(file)
  const step = emptyStep(list)
  const edits: EntryEdit[] = []
  if (list.problem) step.notes.push(`${list.problem} It is passed over, as init has no record of editing it.`)

  for (const [server, entry] of Object.entries(list.servers)) {
    const command = asWrapped(entry)?.wrapped
    const line = commandLineOf(entry)
    if (!command || !line) continue
    if (isFileReadOnly(file)) {
      step.stays.push({ server, reason: 'its file is read-only' })
      continue
    }
    const path = [...list.path, server]
    const [program = '', ...args] = command
    const unwrap = replaceHead(line, args.length, [program], format)
    const hadNoArgs = line.commandPath && args.length === 0 && !wasEmpty(record, file, [...path, ...line.listPath])
    const apply: EntryEdit['apply'] = (text, at) =>
      hadNoArgs ? format.remove(unwrap(text, at), [...at, ...line.listPath]) : unwrap(text, at)
    edits.push({ file, path, apply })
    step.unwraps.push(server)
  }
  return { step, edits }
}
