import type { LogEntry } from '@sluice-mcp/call-log'
import { type ClientTraits, shownAlone } from '@sluice-mcp/clients'
import { joinedText } from '@sluice-mcp/results'
import { estimateFromSamples } from '@sluice-mcp/tokens'
import { stringifyJson, type ToolResult } from '@sluice-mcp/wire'

/** What a client takes from a result for its model. Images pass Sluice unchanged, and are not counted. */
export function textForModel(
  { content = [], structuredContent }: ToolResult,
  client: ClientTraits | undefined,
): string {
  const text = joinedText(content)
  const showsStructured = structuredContent !== undefined && (client?.prefersStructuredContent || text === '')
  return showsStructured ? stringifyJson(structuredContent) : text
}

/** The client's own limit applies to what Sluice hands it too. */
export function tokensOfCall(
  result: ToolResult,
  shown: ToolResult,
  client: ClientTraits | undefined,
): Pick<LogEntry, 'tokens' | 'fileAlone'> {
  const before = measure(result, client)
  const after = shown === result ? before : measure(shown, client)
  return {
    tokens: { whole: before.whole, alone: before.seen, shown: after.seen },
    fileAlone: (before.isCut && client?.resultLimit?.movesToFile) || undefined,
  }
}

export function tokensOfRead(answer: ToolResult, client: ClientTraits | undefined): LogEntry['tokens'] {
  const { whole, seen } = measure(answer, client)
  return { whole, alone: 0, shown: seen }
}

function measure(
  result: ToolResult,
  client: ClientTraits | undefined,
): { whole: number; seen: number; isCut: boolean } {
  const text = textForModel(result, client)
  const kept = shownAlone(text, client)
  const whole = estimateFromSamples(text)
  const isCut = kept.length < text.length
  return { whole, seen: isCut ? estimateFromSamples(kept) + (client?.resultLimit?.noticeTokens ?? 0) : whole, isCut }
}
