import { estimateTokens } from '@sluice-mcp/tokens'
import type { ClientTraits, ResultLimit } from './table.js'

/** Whether a client would cut this text, or move it to a file. */
export function exceedsLimit(
  text: string,
  { characters, bytes, tokens, lines }: Omit<ResultLimit, 'keptCharacters'>,
): boolean {
  if (text.length > characters) return true
  if (bytes !== undefined && Buffer.byteLength(text) > bytes) return true
  if (lines !== undefined && text.split('\n').length > lines) return true
  return tokens !== undefined && estimateTokens(text) > tokens
}

/** About what a client's model would have seen of a result without Sluice, apart from the client's own notice. */
export function shownAlone(text: string, client: ClientTraits | undefined): string {
  const limit = client?.resultLimit
  if (!limit || !exceedsLimit(text, limit)) return text
  return text.slice(0, limit.keptCharacters).split('\n', limit.lines).join('\n')
}
