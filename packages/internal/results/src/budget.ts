import { exceedsLimit, type ResultLimit } from '@sluice-mcp/clients'
import { measureTokens } from '@sluice-mcp/tokens'
import type { ReadSettings } from './settings.js'

/** The most that a text may hold. */
export interface Size extends Omit<ResultLimit, 'keptCharacters'> {
  tokens: number
}

export interface Budget {
  /** A result within this arrives whole. */
  result: Size
  /** The same, for a result that the agent is known to need whole. */
  neededWhole: Size
  page: Size
  /** Whether a larger result arrives as a preview, or as its first page. */
  previews: boolean
}

type Audience = Pick<ReadSettings, 'maxResultTokens' | 'client'>

const DEFAULT_MAX_RESULT_TOKENS = 10_000
/** Below this, the turn that reads a result costs more than its preview saves. */
const PREVIEW_FROM_TOKENS = 5000
/** A result this little over the default budget is not worth a second turn. */
const GRACE = 1.05
// An unknown client may limit characters too. At the default budget these come to 49,500 and 39,000.
const RESULT_CHARS_PER_TOKEN = 4.95
const PAGE_CHARS_PER_TOKEN = 3.9
/** For a known client whose own limit is not known. */
const ASSUMED_LIMIT = { characters: 40_000, tokens: 25_000 }
/** How much of a client's limit a page uses. The client adds words of its own, and its tokenizer may count half more. */
const LENGTH_SHARE = 0.97
const TOKEN_SHARE = 0.64

const UNLIMITED: Size = { tokens: Number.POSITIVE_INFINITY, characters: Number.POSITIVE_INFINITY }

/** Whether a result may arrive as a preview or a page, which cannot match the tool's `outputSchema`. */
export const mayShorten = ({ maxResultTokens, client }: Audience): boolean =>
  maxResultTokens === undefined ? !client?.readsResultsWithCode : maxResultTokens > 0

export function budgetFor({ maxResultTokens, client }: Audience): Budget {
  if (maxResultTokens === 0) return { result: UNLIMITED, neededWhole: UNLIMITED, page: UNLIMITED, previews: false }
  const tokens = maxResultTokens ?? DEFAULT_MAX_RESULT_TOKENS
  const result = { tokens: maxResultTokens ?? tokens * GRACE, characters: tokens * RESULT_CHARS_PER_TOKEN }
  const page = { tokens, characters: Math.floor(tokens * PAGE_CHARS_PER_TOKEN) }
  if (!client) return { result, neededWhole: result, page, previews: false }

  const previews = !client.readsResultsWithCode
  const limit: Size = { ...ASSUMED_LIMIT, ...client.resultLimit }
  const fullPage = largestPage(limit)
  if (maxResultTokens === undefined) {
    return { result: { ...limit, tokens: PREVIEW_FROM_TOKENS }, neededWhole: limit, page: fullPage, previews }
  }
  const smallerPage = {
    ...fullPage,
    tokens: Math.min(page.tokens, fullPage.tokens),
    characters: Math.min(page.characters, fullPage.characters),
  }
  return { result, neededWhole: result, page: smallerPage, previews }
}

function largestPage({ tokens, characters, bytes, lines }: Size): Size {
  const share = (length: number): number => Math.floor(length * LENGTH_SHARE)
  return {
    tokens: tokens * TOKEN_SHARE,
    characters: share(characters),
    bytes: bytes && share(bytes),
    lines: lines && share(lines),
  }
}

export const tokensIn = (text: string): number => measureTokens(text).tokens

export const isUnlimited = (size: Size): boolean => size.tokens === Number.POSITIVE_INFINITY

export const fits = (text: string, size: Size): boolean => isUnlimited(size) || !exceedsLimit(text, size)

/** What is left of a size beside a text, which may be less than nothing. */
export const roomBeside = (text: string, { tokens, characters, bytes, lines }: Size): Size => ({
  tokens: tokens - tokensIn(text),
  characters: characters - text.length,
  bytes: bytes === undefined ? undefined : bytes - Buffer.byteLength(text),
  lines: lines === undefined ? undefined : lines - text.split('\n').length,
})

export const shareOf = (share: number, { tokens, characters }: Size): Size => ({
  tokens: tokens * share,
  characters: characters * share,
})

/** Reading moves on even under a budget that the closing line uses up. */
const MIN_LENGTH = 100

/** How much of the start of `text` fits. */
export function fittingLength(text: string, { tokens, characters, bytes, lines }: Size): number {
  let start = text.slice(0, Math.max(0, characters))
  if (bytes !== undefined)
    start = start.slice(0, new TextEncoder().encodeInto(start, new Uint8Array(Math.max(0, bytes))).read)
  if (lines !== undefined) start = start.split('\n', Math.max(0, lines)).join('\n')
  return Math.max(measureTokens(start, tokens).length, Math.min(MIN_LENGTH, text.length))
}
