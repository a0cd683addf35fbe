import type { DelegateCall } from './record/delegate-call.js'
import { makesGood } from './retry.js'

export interface TaskVerdict {
  success: boolean
  /** The call to report: the failure that decides, else the last call. */
  call: DelegateCall | undefined
}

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
