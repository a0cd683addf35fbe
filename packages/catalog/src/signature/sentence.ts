import { oneLine, type Tool } from '@sluice-mcp/wire'

const MAX_LENGTH = 160
/** Shorter than this, a sentence is a label or a warning, and what the tool does comes next. */
const MIN_LENGTH = 16
const SENTENCE_END =
  /(?<!\b(?:e\.g|i\.e|etc|vs|incl|approx|[A-Z]))[.!?](?=\s)|[。！？]|\n(?=\s*\n|\s*(?:[-*#•]|\d+\.\s)|\s*\p{Lu})/gu

/** Descriptions laid out as a form say what the tool does under such a label, not always first. */
const PURPOSE_LABEL =
  /^[^\p{L}\n]{0,12}(?:purpose|summary|overview|what it does)\**[:\n]\**\s*(?:(?:\d\.|[-*•])\s+)?(?=\S)/imu
const HEADING = /^(?:#+ .{0,60}\n|<[\w-]+>)\s*(?=\S)/

export function descriptionOf(tool: Tool): string {
  const text = [tool.description, tool.title, tool.annotations?.title].find((it) => typeof it === 'string' && it.trim())
  return text?.trim() ?? ''
}

/** The sentence of a description that says what the tool does, and whether it is all that the description says. */
export function leadOf(description: string): { text: string; whole: boolean } {
  const label = PURPOSE_LABEL.exec(description.slice(0, 1000)) ?? HEADING.exec(description)
  const start = label ? label.index + label[0].length : 0
  let text = description.slice(start, start + 4 * MAX_LENGTH)
  for (const { index } of text.matchAll(SENTENCE_END)) {
    if (index < MIN_LENGTH && !/[。！？]/.test(text.charAt(index))) continue
    text = text.slice(0, index + 1)
    break
  }
  return { text, whole: text.length === description.length }
}

/** What a tool does, on one short line. It ends in `…` when the description says more. */
export function firstSentence(tool: Tool): string {
  const { text, whole } = leadOf(descriptionOf(tool))
  const sentence = oneLine(text)
  if (sentence.length > MAX_LENGTH)
    return `${sentence.slice(0, MAX_LENGTH).replace(/[,;:]? \S{0,20}$|[\ud800-\udbff]$/, '')}…`
  return whole ? sentence : `${sentence.replace(/[.:。]$/, '')}…`
}
