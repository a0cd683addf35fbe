import { claudeCode } from '../clients/claude-code.js'
import { commandLineOf, isRemote } from '../entries/command-line.js'
import { asResultsEntry, isGateway } from '../entries/gateway-entry.js'
import { type Machine, projectFolders } from '../machine.js'
import { Draft } from '../plan/draft.js'
import { blocksReadResult } from '../plan/results-entry.js'
import { readLists } from '../plan/server-lists.js'

/** Servers whose entries are in none of the user's lists. */
const UNLISTED_SOURCES = ['plugin', 'claudeai']

export interface HookedCall {
  server: string
  /** Where Claude Code got the server from, such as `user` or `plugin`. */
  source: string
  /** The name of the entry that serves `read_result`. */
  results: string
  /** The hook is that of Sluice's plugin, and `init` has wrapped nothing. */
  isPlugin?: boolean
}

/** Whether `init` has given Claude Code the entry that serves `read_result`. */
export const hasResultsEntry = (machine: Machine): boolean =>
  readLists(claudeCode, machine, [], new Draft())
    .filter(({ scope }) => scope === 'user')
    .some(({ servers }) => Object.values(servers).some(asResultsEntry))

const startsNoGateway = (entry: unknown): boolean => !isGateway(commandLineOf(entry)?.words ?? [])

/** Whether Sluice's hook may shape this server's results, by Claude Code's files for the working folder as they are now. */
export function hookMayShape(machine: Machine, { server, source, results, isPlugin }: HookedCall): boolean {
  const projects = projectFolders(machine)
  const entries = readLists(claudeCode, machine, projects, new Draft())
    .filter(({ project }) => project === undefined || projects.includes(project))
    .flatMap(({ servers }) => (Object.hasOwn(servers, server) ? [servers[server]] : []))
  // After `init`, a local server is wrapped, or was left alone on purpose. One from the command line may be either.
  const needsHook = isPlugin ? startsNoGateway : isRemote
  const isListedForHook = source !== 'dynamic' && entries.length > 0 && entries.every(needsHook)
  if (!isListedForHook && !UNLISTED_SOURCES.includes(source)) return false

  const rules = claudeCode.rules?.(machine, projects) ?? []
  const isInspected = rules.some((rule) => rule.effect === 'whole' && rule.tools(server).length > 0)
  return !isInspected && !rules.some((rule) => blocksReadResult(rule, results))
}
