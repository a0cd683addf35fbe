import { isDeepStrictEqual } from 'node:util'
import { commandLineOf, replaceHead } from '../entries/command-line.js'
import { asResultsEntry, asWrapped, flagValue, nameIn } from '../entries/gateway-entry.js'
import { formatOf } from '../formats/index.js'
import { decide, type ListContext } from './decide.js'
import { emptyStep, type Step } from './plan.js'
import type { EntryEdit, FilledList } from './server-lists.js'

export interface WrappedList {
  step: Step
  edits: (EntryEdit & { listPath: readonly string[] })[]
  listedByName: string[]
}

export function wrapList(list: FilledList, context: ListContext, gateway: string[]): WrappedList {
  const result: WrappedList = { step: emptyStep(list), edits: [], listedByName: [] }
  const { step, edits, listedByName } = result

  for (const [server, entry] of Object.entries(list.servers).filter(([, entry]) => !asResultsEntry(entry))) {
    const decision = decide(server, entry, context)
    const line = commandLineOf(entry)
    const earlier = asWrapped(entry)
    const flags = decision.wrap ? decision.flags : (earlier?.flags ?? [])
    if (flagValue(flags, '--expose') === 'names') listedByName.push(server)

    /** The server's own arguments come last, and are never touched. */
    const startWith = (head: string[], [program = '', ...args]: string[]): void => {
      if (!line) return
      const apply = replaceHead(line, args.length, [...head, program], formatOf(list.file))
      edits.push({ file: list.file, path: [...list.path, server], listPath: line.listPath, apply })
    }

    if (decision.wrap) {
      const head = [...gateway, 'wrap', ...flags, '--']
      const isCurrent = isDeepStrictEqual(line?.words, [...head, ...decision.command])
      if (!isCurrent) startWith(head, decision.command)
      const changed = earlier ? step.renews : step.wraps
      const outcome = isCurrent ? step.wrapped : changed
      outcome.push(server)
      const oldName = nameIn(earlier?.flags ?? []) ?? server
      if (oldName !== server)
        step.notes.push(`${server} ran as ${oldName}. Sluice's rules for ${oldName} will no longer apply to it.`)
      if (decision.whole) step.whole.push({ server, reason: decision.whole })
    } else if (earlier && context.locked) {
      step.wrapped.push(server)
    } else {
      // A policy or a sandbox has come since it was wrapped.
      if (earlier) {
        startWith([], earlier.wrapped)
        step.unwraps.push(server)
      }
      step.stays.push({ server, reason: decision.reason })
    }
  }
  return result
}
