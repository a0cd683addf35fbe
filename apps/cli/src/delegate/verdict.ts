import { isDeepStrictEqual } from 'node:util'
import { isObject, parseJson } from '@sluice-mcp/wire'
import { isJson } from '../arguments/json-arguments.js'
import { type DelegateCall, idOf } from './record/delegate-call.js'

export interface TaskVerdict {
  success: boolean
  /** The call to report: the failure that decides, else the last call. */
  call: DelegateCall | undefined
}

/** Arguments that say what is written and not where, and one that only orders Gemini's calls. */
const NOT_THE_TARGET = ['content', 'edits', 'patch', 'diff', 'wait_for_previous']

/** A success takes a call, no failure in the last turn, and a later success for every write that failed. */
export function judge(calls: DelegateCall[]): TaskVerdict {
  const last = calls.at(-1)
  const failures = calls.filter(({ status }) => status !== 'ok')
  const standing = failures.filter(
    (failure) => failure.turn === last?.turn || (failure.writes && !calls.some((call) => makesGood(call, failure))),
  )
  const worst = standing.findLast(({ status }) => status === 'unknown') ?? standing.findLast(({ writes }) => writes)
  return { success: last !== undefined && standing.length === 0, call: worst ?? standing.at(-1) ?? last }
}

function makesGood(retry: DelegateCall, failure: DelegateCall): boolean {
  if (retry.status !== 'ok' || retry.turn <= failure.turn) return false
  // A name that fits no tool cannot be tried again, only replaced.
  if (failure.server === null) return retry.writes
  return idOf(retry) === idOf(failure) && (failure.status === 'not_run' || sameTarget(retry.args, failure.args))
}

function sameTarget(one: unknown, other: unknown): boolean {
  const [a = [], b = []] = [one, other].map(membersOf)
  const [targetA = [], targetB = []] = [a, b].map((members) => members.filter(([key]) => !NOT_THE_TARGET.includes(key)))
  // When nothing else is given, the content is all that tells one write from another.
  const compared = targetA.length > 0 ? [targetA, targetB] : [a, b]
  const [first, second] = compared.map((members) => Object.fromEntries(members))
  return isDeepStrictEqual(first, second)
}

/** The gateway takes arguments as JSON text too. */
function membersOf(args: unknown): [string, unknown][] {
  const value = typeof args === 'string' && isJson(args) ? parseJson(args) : args
  return isObject(value) ? Object.entries(value) : []
}
