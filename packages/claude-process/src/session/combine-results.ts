import type { TurnResult } from './events.js'
import { sumSpending } from './usage.js'

/** After background work, one prompt has several turns. The last has the answer, but must not hide an earlier failure. */
export function combineResults(turns: TurnResult[]): TurnResult {
  const decisive = turns.find(({ outcome }) => outcome === 'error') ?? turns.at(-1)
  const { outcome = 'interrupted', failure } = decisive ?? {}
  const denials = turns.flatMap((turn) => turn.denials ?? [])
  const structured = turns.findLast((turn) => turn.structured !== undefined)?.structured
  return {
    outcome: outcome === 'success' && denials.length > 0 ? 'denied' : outcome,
    ...(failure && { failure }),
    text: [...new Set([decisive?.text, turns.at(-1)?.text])].filter(Boolean).join('\n\n'),
    ...(structured !== undefined && { structured }),
    ...(denials.length > 0 && { denials }),
    messageIds: turns.flatMap(({ messageIds }) => messageIds),
    ...sumSpending(turns),
  }
}
