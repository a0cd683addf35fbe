import { measureTokens } from '@sluice-mcp/tokens'

// Clients limit characters too. At the default budget these come to 49,500, the most that Claude Code shows inline,
// and 39,000, within the 40,000 that Gemini CLI leaves of a long result.
const RESULT_CHARS_PER_TOKEN = 4.95
const PAGE_CHARS_PER_TOKEN = 3.9

export const tokensIn = (text: string): number => measureTokens(text).tokens

/** What a text takes from the budget of the page beside it. */
export const costOf = (text: string): number => Math.max(tokensIn(text), text.length / PAGE_CHARS_PER_TOKEN)

export const isWithinBudget = (text: string, maxTokens: number): boolean =>
  maxTokens === 0 || (text.length <= maxTokens * RESULT_CHARS_PER_TOKEN && tokensIn(text) <= maxTokens)

export const maxPageLength = (maxTokens: number): number => Math.floor(maxTokens * PAGE_CHARS_PER_TOKEN)

/** How much of the start of `text` a page can hold. */
export const fittingLength = (text: string, maxTokens: number): number =>
  measureTokens(text.slice(0, maxPageLength(maxTokens)), maxTokens).length
