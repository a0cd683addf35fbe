import { isDeepStrictEqual } from 'node:util'
import { isFileReadOnly } from '@sluice-mcp/user-files'
import { BASE_TOOLS } from '@sluice-mcp/wire'
import type { Client } from '../client.js'
import { commandLineOf, replaceHead } from '../entries/command-line.js'
import { asResultsEntry, flagValue, RESULTS_NAMES, withSharedPaths } from '../entries/gateway-entry.js'
import { matchesGlob } from '../rules/glob.js'
import { describeRule, type Rule } from '../rules/rule.js'
import { add } from './additions.js'
import type { Draft } from './draft.js'
import type { InitOptions } from './plan.js'
import type { ClientRecord } from './record.js'
import type { FilledList } from './server-lists.js'

/** The entry that serves `read_result`: the one that is there, or the one to add. */
export interface ResultsEntry {
  name: string
  list: FilledList
  /** A client gives its servers different environments, so each entry is told the folder. */
  store: string
  /** The rules that keep the model from `read_result`. */
  blockedBy: Rule[]
  /** Why the client cannot have it at all. */
  impossible?: string
}

export const freeResultsNames = (lists: FilledList[]): string[] =>
  RESULTS_NAMES.filter((name) => lists.every(({ servers }) => !Object.hasOwn(servers, name)))

export const blocksReadResult = (rule: Rule, entryName: string): boolean =>
  ['deny', 'off', 'leave'].includes(rule.effect) &&
  rule.tools(entryName).some((glob) => matchesGlob(glob, BASE_TOOLS.readResult))

export function chooseResultsEntry(lists: FilledList[], rules: Rule[], store: string, draft: Draft): ResultsEntry {
  const own = lists.filter(({ scope }) => scope === 'user')
  const [present] = own.flatMap((list) =>
    Object.entries(list.servers).flatMap(([name, entry]) => {
      const flags = asResultsEntry(entry)?.flags
      return flags ? [{ name, list, store: flagValue(flags, '--store') ?? store }] : []
    }),
  )
  const inUse = own.find(({ servers }) => Object.keys(servers).length > 0)
  const list = inUse ?? own.find(({ file }) => draft.text(file) !== undefined) ?? (own[0] as FilledList)
  const name = present?.name ?? freeResultsNames(lists)[0]
  if (name === undefined) {
    return { name: '', list, store, blockedBy: [], impossible: `${RESULTS_NAMES.join(' and ')} are both taken` }
  }

  const blockedBy = rules.filter((rule) => blocksReadResult(rule, name))
  const everywhere = blockedBy.find(({ project }) => project === undefined)
  const unwritable = !present && isFileReadOnly(list.file) ? `${list.file} is read-only` : undefined
  return { name, list, store, ...present, blockedBy, impossible: everywhere ? describeRule(everywhere) : unwritable }
}

/** Adds the entry, or makes it start today's gateway. Whether it changed anything. */
export function draftResultsEntry(
  { name, list, store }: ResultsEntry,
  client: Client,
  options: InitOptions,
  draft: Draft,
  record: ClientRecord,
): boolean {
  const { file } = list
  const path = [...list.path, name]
  const entry = list.servers[name]
  const flags = withSharedPaths(asResultsEntry(entry)?.flags ?? [], { ...options, store })
  const [command, script] = options.gateway
  const args = [script, 'results', ...flags]

  const line = commandLineOf(entry)
  if (!line) {
    const value = client.resultsEntry?.(command, args) ?? { command, args }
    return add({ kind: 'member', file, path, value }, draft, record)
  }
  if (isDeepStrictEqual(line.words, [command, ...args]) || isFileReadOnly(file)) return false
  draft.edit(file, (text, format) => replaceHead(line, 0, [command, ...args], format)(text, path))
  return true
}
