// Groups lines that differ only in their numbers, ids and names.
import { type LinePattern, mergePatterns } from './merge-patterns.js'
import { sampleOf } from './sketch.js'

/** Beyond this many patterns, only lines that report trouble start a new one. */
const MAX_PATTERNS = 5000
const SEEN_LENGTH = 240

const TROUBLE =
  /\b(?:error|err|warn|warning|fatal|crit|critical|panic|fail|failed|failure|denied|refused|timeout|killed|traceback)\b|exception/i
const LEVEL =
  /\b(TRACE|DEBUG|INFO|NOTICE|WARN|WARNING|ERROR|FATAL|CRIT|CRITICAL)\b|\b(?:level|severity)"? ?[=:] ?"?(\w+)/
const STATUS =
  /\b(?:GET|POST|PUT|PATCH|DELETE|HEAD) \S+(?: HTTP\S+)? ([1-5]\d\d)\b(?! ?ms)|\bstatus\w{0,5}"? ?[=:] ?([1-5]\d\d)\b/
const NUMBERED_LEVEL = /"level":(\d+)/
const EXIT_CODE = /\b(?:exit(?:ed)?(?: with)?(?:[ _-]?(?:code|status))?|return_?code)"?(?: ?[=:] ?| )-?(\d{1,3})\b/i
/** The numbers that set lines apart. */
const CODES = [STATUS, NUMBERED_LEVEL, EXIT_CODE]
/** A path, a host or a package's name is one word. */
const WORD = /[\w./@+\x80-\uffff-]+/g

const [LETTER, DIGIT] = [1, 2]
const CLASSES = Uint8Array.from({ length: 256 }, (_, code) => {
  const character = String.fromCharCode(code)
  return /\d/.test(character) ? DIGIT : character.match(WORD) ? LETTER : 0
})

const encoder = new TextEncoder()
/** Holds one line at a time in UTF-8, which is quicker to walk than a slice of a large string. */
const bytes = new Uint8Array(3 * SEEN_LENGTH + 1)
const SPACE = 32

/** A hash of a line's words that have no digit. */
function fingerprint(line: string): number {
  const end = encoder.encodeInto(line.slice(0, SEEN_LENGTH), bytes).written
  bytes[end] = SPACE
  let hash = 0
  let word = 0
  let classes = 0
  for (let at = 0; at <= end; at++) {
    const code = bytes[at] as number
    const own = CLASSES[code] as number
    if (own !== 0) {
      word = (Math.imul(word, 31) + code) | 0
      classes |= own
    } else if (classes !== 0) {
      if (classes === LETTER) hash = Math.imul(hash ^ word, 0x01000193) + 1
      word = 0
      classes = 0
    }
  }
  return hash >> 1
}

function codeIn(line: string, code: RegExp): number {
  const match = code.exec(line.slice(0, SEEN_LENGTH))
  return Number(match?.[1] ?? match?.[2] ?? 0)
}

/** The patterns of a text's lines, in the order of their first lines. Lines without words have none. */
export function patternsOf(lines: string[]): { patterns: LinePattern[]; isComplete: boolean } {
  const known = new Map<number, LinePattern>()
  let isComplete = true
  const sample = sampleOf(lines)
  const codes = CODES.filter((code) => sample.some((line) => code.test(line)))
  lines.forEach((line, at) => {
    let hash = fingerprint(line)
    for (const code of codes) hash = Math.imul(hash, 1009) ^ codeIn(line, code)
    const pattern = known.get(hash)
    if (pattern) pattern.count++
    else if (hash === 0) return
    else if (known.size < MAX_PATTERNS || (known.size < 2 * MAX_PATTERNS && TROUBLE.test(line)))
      known.set(hash, patternFor(line, at))
    else isComplete = false
  })
  return { patterns: mergePatterns([...known.values()]), isComplete }
}

function patternFor(whole: string, at: number): LinePattern {
  const line = whole.slice(0, SEEN_LENGTH)
  const words = (line.match(WORD) ?? []).filter((word) => !/\d/.test(word))
  const [, word, level = word ?? ''] = LEVEL.exec(line) ?? []
  const status = codeIn(line, STATUS)
  const exitCode = codeIn(line, EXIT_CODE)
  // In numbered levels, 40 is a warning.
  const isTrouble = TROUBLE.test(line) || status >= 400 || exitCode > 0 || codeIn(line, NUMBERED_LEVEL) >= 40
  return { at, count: 1, level, status, exitCode, isTrouble, words }
}

/** A pattern's first line, with `*` for the words that vary. */
export function withWildcards(line: string, { words }: LinePattern): string {
  let position = 0
  return line.slice(0, SEEN_LENGTH).replace(WORD, (word) => (/\d/.test(word) ? word : (words[position++] ?? word)))
}
