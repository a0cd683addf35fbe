import { isDeepStrictEqual } from 'node:util'
import type { CliCall } from './cli-log.js'
import { type CallOutcome, type DelegateCall, idOf } from './delegate-call.js'

type Matcher = (outcome: CallOutcome, cliCall: CliCall) => boolean

const agree: Matcher = ({ status }, { failed }) => failed === (status !== 'ok')
const sameArgs: Matcher = (outcome, cliCall) => isDeepStrictEqual(outcome.args, cliCall.args)
/** From the strictest to the loosest. A CLI may change arguments on their way, or give up on a call that then succeeds. */
const MATCHERS: Matcher[] = [(...pair) => agree(...pair) && sameArgs(...pair), agree, sameArgs, () => true]

/**
 * The gateway's outcomes, each in its turn. The delegate's side can add a call that was not run, such as one that the
 * user's own rules denied. It can never add a success.
 */
export function reconcile(outcomes: CallOutcome[], cliCalls: CliCall[]): DelegateCall[] {
  const unpaired = new Set(outcomes)
  const paired = new Map<CliCall, CallOutcome>()
  for (const matches of MATCHERS) {
    for (const outcome of unpaired) {
      const cliCall = cliCalls.find(
        (cliCall) => !paired.has(cliCall) && idOf(cliCall) === idOf(outcome) && matches(outcome, cliCall),
      )
      if (!cliCall) continue
      paired.set(cliCall, outcome)
      unpaired.delete(outcome)
    }
  }
  const reported = cliCalls.map((cliCall): DelegateCall => {
    const { failed, error = 'Not run: the call did not reach the gateway.', ...asked } = cliCall
    const outcome = paired.get(cliCall)
    if (!outcome) return { ...asked, status: 'not_run', error }
    // Of a name that fits no tool, only the CLI saw whether it was asked for as a read.
    const { writes } = outcome.server === null ? cliCall : outcome
    return { ...outcome, writes, args: outcome.args ?? cliCall.args, turn: cliCall.turn }
  })
  // These reached the gateway, but the CLI ended before it reported them.
  const turn = (cliCalls.at(-1)?.turn ?? 0) + 1
  return [...reported, ...[...unpaired].map((outcome) => ({ ...outcome, turn }))]
}
