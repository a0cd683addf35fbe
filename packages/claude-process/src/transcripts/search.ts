import { oneLine } from '../content.js'
import { ClaudeError } from '../error.js'
import { refuseUnknown } from '../known-options.js'
import { fold } from './fold.js'
import { linesForward, type OpenFile, withFile } from './lines.js'
import { FILTER_OPTIONS, ignoreVanished, selectTranscripts, type TranscriptFilter } from './list.js'
import { mayBeMessage, messageOf, parseRecord, type TranscriptMessage } from './record.js'
import type { TranscriptSummary } from './summary.js'
import { createTimeSlicer, type TimeSlicer } from './time-slicer.js'

interface SearchOptions extends TranscriptFilter {
  limit?: number
}

export interface SearchHit extends TranscriptSummary {
  /** The message that fits best, and the part of it that does. */
  uuid: string
  snippet: string
}

interface Match {
  /** How many of the words one message holds, and one more if they form the phrase. */
  score: number
  message: TranscriptMessage
  text: string
  at: number
}

const MAX_WORDS = 32
const CLOSING_PUNCTUATION = /(?<=[\p{L}\p{M}\p{N}])\p{Terminal_Punctuation}$/u
const SNIPPET_LEAD = 60
const SNIPPET_LENGTH = 200

/** Conversations that hold every word, in what was said or in a tool call's line. Closest first, then newest. */
export async function searchTranscripts(query: string, options: SearchOptions = {}): Promise<SearchHit[]> {
  refuseUnknown(options, [...FILTER_OPTIONS, 'limit'])
  const words = fold(query)
    .split(/[\s"“”]+/)
    .flatMap((word) => word.replace(CLOSING_PUNCTUATION, '') || [])
  if (words.length === 0 || words.length > MAX_WORDS) {
    throw new ClaudeError('BAD_OPTION', `The query needs 1 to ${MAX_WORDS} words, and has ${words.length}.`)
  }
  const { limit = 10 } = options
  const slicer = createTimeSlicer(options.signal)
  const { files, admit } = selectTranscripts(options)
  let best: { score: number; hit: SearchHit }[] = []

  for (const found of files) {
    // Files come newest first, so a later one has to beat the last of a full list.
    const toBeat = best[limit - 1]?.score ?? 0
    if (toBeat > words.length) break
    await withFile(found, async (file) => {
      const match = await bestMatch(file, words, slicer)
      const summary = match && match.score > toBeat && admit(found, file)
      if (!summary) return
      const hit = { ...summary, uuid: match.message.uuid, snippet: snippetOf(match) }
      best = [...best, { score: match.score, hit }].sort((a, b) => b.score - a.score).slice(0, limit)
    }).catch(ignoreVanished)
  }
  return best.map(({ hit }) => hit)
}

async function bestMatch(file: OpenFile, words: string[], slicer: TimeSlicer): Promise<Match | undefined> {
  const phrase = words.join(' ')
  const missing = new Set(words)
  let best: Match | undefined
  for (const line of linesForward(file, mayBeMessage)) {
    if (slicer.due()) await slicer.pause()
    const record = parseRecord(line)
    const message = record && messageOf(record)
    if (!message) continue
    const text = [message.text, ...(message.tools ?? [])].join('\n')
    const folded = fold(text)
    const present = words.filter((word) => folded.includes(word))
    for (const word of present) missing.delete(word)
    const at = present.length === words.length ? folded.indexOf(phrase) : -1
    if (at >= 0) return { score: words.length + 1, message, text, at }
    if (present.length > (best?.score ?? 0)) {
      best = { score: present.length, message, text, at: folded.indexOf(present[0] ?? '') }
    }
  }
  return missing.size === 0 ? best : undefined
}

function snippetOf({ text, at }: Match): string {
  const composed = text.normalize()
  const start = Math.max(offsetBeforeFolding(composed, at) - SNIPPET_LEAD, 0)
  const rest = composed.slice(start)
  return oneLine(start > 0 ? `…${rest.replace(/^[\udc00-\udfff]/, '')}` : rest, SNIPPET_LENGTH)
}

/** Folding can change a text's length: `ß` becomes `ss`. */
function offsetBeforeFolding(text: string, foldedOffset: number): number {
  let offset = 0
  for (let folded = 0; folded < foldedOffset && offset < text.length; offset++)
    folded += fold(text.charAt(offset)).length
  return offset
}
