import * as z from 'zod'

export interface TokenUsage {
  /** Without those read from or written to the cache. */
  inputTokens: number
  outputTokens: number
  cacheReadTokens: number
  cacheWriteTokens: number
}

export interface Spending {
  costUsd: number
  usage: TokenUsage
}

const amount = z.number().catch(0)

/** The CLI's figures for each model, added up. */
export const modelUsageSchema = z
  .record(
    z.string(),
    z.object({
      costUSD: amount,
      inputTokens: amount,
      outputTokens: amount,
      cacheReadInputTokens: amount,
      cacheCreationInputTokens: amount,
    }),
  )
  .transform((models) =>
    sumSpending(
      Object.values(models).map(({ costUSD, cacheReadInputTokens, cacheCreationInputTokens, ...tokens }) => ({
        costUsd: costUSD,
        usage: { ...tokens, cacheReadTokens: cacheReadInputTokens, cacheWriteTokens: cacheCreationInputTokens },
      })),
    ),
  )

export const NOTHING_SPENT: Spending = {
  costUsd: 0,
  usage: { inputTokens: 0, outputTokens: 0, cacheReadTokens: 0, cacheWriteTokens: 0 },
}

/** To a millionth of a dollar, which drops the errors of floating-point sums. */
export const roundUsd = (usd: number): number => Math.round(usd * 1e6) / 1e6

function combine(a: Spending, b: Spending, operation: (a: number, b: number) => number): Spending {
  const tokens = (kind: keyof TokenUsage): number => operation(a.usage[kind], b.usage[kind])
  return {
    costUsd: roundUsd(operation(a.costUsd, b.costUsd)),
    usage: {
      inputTokens: tokens('inputTokens'),
      outputTokens: tokens('outputTokens'),
      cacheReadTokens: tokens('cacheReadTokens'),
      cacheWriteTokens: tokens('cacheWriteTokens'),
    },
  }
}

export const sumSpending = (parts: Spending[]): Spending =>
  parts.reduce((sum, part) => combine(sum, part, (a, b) => a + b), NOTHING_SPENT)

const growth = (now: Spending, before: Spending): Spending => combine(now, before, (a, b) => Math.max(a - b, 0))

/** What one process has spent. The CLI's own total runs on over resumes and forks, and starts again at `/clear`. */
export class UsageMeter {
  /** How many turns have ended. A reading that was asked for before the last one is out of date. */
  turns = 0
  #inEndedTurns = NOTHING_SPENT
  #sinceLastTurn = NOTHING_SPENT
  /** The CLI's total when the last turn ended, or when the process started. */
  #mark = NOTHING_SPENT

  get spent(): Spending {
    return sumSpending([this.#inEndedTurns, this.#sinceLastTurn])
  }

  /** The total that a resumed session brings along. */
  startAt(total: Spending): void {
    this.#mark = total
  }

  update(total: Spending): void {
    this.#sinceLastTurn = growth(total, this.#mark)
  }

  /** Returns what the turn spent. If the process died, neither figure is known, and the last reading stands. */
  endTurn(total?: Spending, ofTurn?: Spending): Spending {
    if (total) this.update(total)
    const spent = ofTurn ?? this.#sinceLastTurn
    this.#inEndedTurns = sumSpending([this.#inEndedTurns, spent])
    this.#sinceLastTurn = NOTHING_SPENT
    this.#mark = total ?? this.#mark
    this.turns++
    return spent
  }
}
