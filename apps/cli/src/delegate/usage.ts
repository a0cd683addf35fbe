/** What a delegate's CLI says that its model used. */
export interface Usage {
  /** `input` includes what was read from the cache. */
  tokens?: { input: number; output: number }
  costUsd?: number
}

/** A figure is left out when no part gives it. */
export function totalUsage(parts: Usage[]): Usage {
  const tokens = parts.flatMap((part) => part.tokens ?? [])
  const costs = parts.flatMap((part) => part.costUsd ?? [])
  const input = sum(tokens.map((count) => count.input))
  const output = sum(tokens.map((count) => count.output))
  return {
    ...(tokens.length > 0 && { tokens: { input, output } }),
    ...(costs.length > 0 && { costUsd: Number(sum(costs).toFixed(8)) }),
  }
}

const sum = (numbers: number[]): number => numbers.reduce((total, number) => total + number, 0)
