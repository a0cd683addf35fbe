import type { Tool } from '../mcp-types.js'

const MAX_LENGTH = 160
/** Shorter than this, a sentence is a label or a warning, and what the tool does comes next. */
const MIN_LENGTH = 16
const SENTENCE_END =
  /(?<!\b(?:e\.g|i\.e|etc|vs|incl|approx|[A-Z]))[.!?](?=\s)|[。！？]|\n(?=\s*\n|\s*(?:[-*#•]|\d+\.\s)|\s*\p{Lu})/gu

export const oneLine = (text: string): string => text.replace(/[\s\p{Cc}]+/gu, ' ').trim()

export function descriptionOf(tool: Tool): string {
  const text = [tool.description, tool.title, tool.annotations?.title].find((it) => typeof it === 'string' && it.trim())
  return text?.trim() ?? ''
}

/** Where the first sentence of a text ends. */
export function sentenceEnd(text: string): number {
  for (const { index } of text.slice(0, 4 * MAX_LENGTH).matchAll(SENTENCE_END))
    if (index >= MIN_LENGTH) return index + 1
  return Math.min(text.length, 4 * MAX_LENGTH)
}

/** What a tool does, on one short line. It ends in `…` when the description says more. */
export function firstSentence(tool: Tool): string {
  const description = descriptionOf(tool)
  const end = sentenceEnd(description)
  const sentence = oneLine(description.slice(0, end))
  if (sentence.length > MAX_LENGTH)
    return `${sentence.slice(0, MAX_LENGTH).replace(/[,;:]? \S{0,20}$|[\ud800-\udbff]$/, '')}…`
  return end < description.length ? `${sentence.replace(/[.:。]$/, '')}…` : sentence
}
