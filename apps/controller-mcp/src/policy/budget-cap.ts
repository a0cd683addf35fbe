import { type ClaudeSession, roundUsd } from '@sluice-mcp/claude-process'
import { ControllerError } from '../error.js'
import { DailySpending } from '../state/daily-spending.js'

const capReached = (capUsd: number): string =>
  `Today's sessions have spent the $${capUsd} that --max-budget-usd allows. Only the user can raise it.`

/** `--max-budget-usd`: what all sessions together may cost in a day. */
export class BudgetCap {
  readonly #spending = new DailySpending()
  readonly #caps = new Map<ClaudeSession, number>()

  /** What is left. Throws if nothing is. */
  check(capUsd: number | undefined): number | undefined {
    if (capUsd === undefined) return undefined
    const leftUsd = roundUsd(capUsd - this.#spending.totalUsd)
    if (leftUsd > 0) return leftUsd
    throw new ControllerError('LIMIT', capReached(capUsd))
  }

  /**
   * Counts what a session spends from now on, and stops its work once any session takes the total past the cap.
   * A session that outlives its controller keeps the lowest cap that it has met.
   */
  watch(session: ClaudeSession, capUsd: number | undefined): void {
    if (capUsd === undefined || session.state.status === 'exited') return
    const earlierCapUsd = this.#caps.get(session)
    this.#caps.set(session, Math.min(capUsd, earlierCapUsd ?? capUsd))
    if (earlierCapUsd !== undefined) return
    let countedUsd = session.state.costUsd
    session.on('change', () => {
      const { costUsd } = session.state
      if (costUsd <= countedUsd) return
      this.#spending.add(costUsd - countedUsd)
      countedUsd = costUsd
      this.#enforce()
    })
    session.on('event', ({ type }) => {
      // Background work starts turns that nobody sent.
      if (type === 'turn') this.#enforce()
      if (type === 'exit') this.#caps.delete(session)
    })
  }

  #enforce(): void {
    for (const [session, capUsd] of this.#caps) {
      if (!session.state.isWorking) continue
      try {
        this.check(capUsd)
      } catch (error) {
        session.interrupt({ reason: { failure: 'max_budget', text: (error as Error).message } }).catch(() => {})
      }
    }
  }
}
