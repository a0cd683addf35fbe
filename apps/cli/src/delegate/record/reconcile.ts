import { isDeepStrictEqual } from 'node:util'
import { type Call, idOf, type Outcome } from './call.js'
import type { Use } from './uses.js'

type Fit = (outcome: Outcome, use: Use) => boolean

const agree: Fit = ({ status }, { failed }) => failed === (status !== 'ok')
const sameArgs: Fit = (outcome, use) => isDeepStrictEqual(outcome.args, use.args)
/** The surest first. A CLI may change arguments on their way, or give up on a call that then succeeds. */
const FITS: Fit[] = [(...pair) => agree(...pair) && sameArgs(...pair), agree, sameArgs, () => true]

/**
 * The gateway's outcomes, each in its turn. The delegate's side can add a call that was not run, such as one that the
 * user's own rules denied. It can never add a success.
 */
export function reconcile(outcomes: Outcome[], uses: Use[]): Call[] {
  const left = new Set(outcomes)
  const paired = new Map<Use, Outcome>()
  for (const fits of FITS) {
    for (const outcome of left) {
      const use = uses.find((use) => !paired.has(use) && idOf(use) === idOf(outcome) && fits(outcome, use))
      if (!use) continue
      paired.set(use, outcome)
      left.delete(outcome)
    }
  }
  const told = uses.map((use): Call => {
    const { failed, error = 'Not run: the call did not reach the gateway.', ...asked } = use
    const outcome = paired.get(use)
    if (!outcome) return { ...asked, status: 'not_run', error }
    return { ...outcome, args: outcome.args ?? use.args, turn: use.turn }
  })
  // The CLI died before it could tell of these.
  const turn = (uses.at(-1)?.turn ?? 0) + 1
  return [...told, ...[...left].map((outcome) => ({ ...outcome, turn }))]
}
