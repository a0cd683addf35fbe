// Groups lines that differ only in their numbers, ids and names, in the manner of the Drain log parser.

/** Beyond this many patterns, only lines that report trouble start a new one. */
const MAX_PATTERNS = 5000
/** Up to this many patterns are all told apart. */
const FEW_PATTERNS = 14
const MIN_SHARED_WORDS = 0.6
const MAX_COMPARED = 50
const SEEN_LENGTH = 240

const TROUBLE =
  /\b(?:error|err|warn|warning|fatal|crit|critical|panic|fail|failed|failure|denied|refused|timeout|killed|traceback)\b|exception|" [45]\d\d /i
const LEVEL = /\b(?:trace|debug|info|notice|warn|warning|error|fatal|crit|critical)\b|" [1-5]\d\d /i
const WORD = /[\w\x80-\uffff]+/g

export interface LinePattern {
  /** The index of its first line. */
  at: number
  count: number
  /** Such as `ERROR`, or an HTTP status. */
  level: string
  isTrouble: boolean
  /** The first line's words without digits. One that other lines do not share is `*`. */
  words: string[]
}

const [LETTER, DIGIT] = [1, 2]
const CLASSES = Uint8Array.from({ length: 128 }, (_, code) => {
  const character = String.fromCharCode(code)
  return /\d/.test(character) ? DIGIT : /\w/.test(character) ? LETTER : 0
})
const QUOTE = 34

/** A hash of a line's words that have no digit, and of the status after a quoted HTTP request. */
function fingerprint(line: string): number {
  const end = Math.min(line.length, SEEN_LENGTH)
  let hash = 0
  let word = 0
  let classes = 0
  for (let at = 0; at <= end; at++) {
    const code = at < end ? line.charCodeAt(at) : 32
    const own = code < 128 ? (CLASSES[code] as number) : LETTER
    if (own !== 0) {
      word = (Math.imul(word, 31) + code) | 0
      classes |= own
    } else if (classes !== 0) {
      const isStatus = classes === DIGIT && line.charCodeAt(at - 5) === QUOTE && line[at - 4] === ' '
      if (classes === LETTER || isStatus) hash = Math.imul(hash ^ word, 0x01000193) + 1
      word = 0
      classes = 0
    }
  }
  return hash >> 1
}

/** The patterns of a text's lines, in the order of their first lines. Lines without words have none. */
export function patternsOf(lines: string[]): { patterns: LinePattern[]; isComplete: boolean } {
  const known = new Map<number, LinePattern>()
  let isComplete = true
  lines.forEach((line, at) => {
    const hash = fingerprint(line)
    const pattern = known.get(hash)
    if (pattern) pattern.count++
    else if (hash === 0) return
    else if (known.size < MAX_PATTERNS || (known.size < 2 * MAX_PATTERNS && TROUBLE.test(line)))
      known.set(hash, patternFor(line, at))
    else isComplete = false
  })
  const patterns = [...known.values()]
  return { patterns: patterns.length > FEW_PATTERNS ? merged(patterns) : patterns, isComplete }
}

function patternFor(whole: string, at: number): LinePattern {
  const line = whole.slice(0, SEEN_LENGTH)
  const words = (line.match(WORD) ?? []).filter((word) => !/\d/.test(word))
  const level = LEVEL.exec(line)?.[0].replace('" ', 'HTTP ').trim() ?? ''
  return { at, count: 1, level, isTrouble: TROUBLE.test(line), words }
}

/** Joins patterns that have the same level and length, and most of their words in common. */
function merged(patterns: LinePattern[]): LinePattern[] {
  const groups = new Map<string, LinePattern[]>()
  for (const pattern of patterns) {
    const key = `${pattern.level} ${pattern.isTrouble} ${pattern.words.length}`
    const group = groups.get(key) ?? []
    groups.set(key, group)
    const like = group.slice(0, MAX_COMPARED).find((other) => areAlike(other.words, pattern.words))
    if (like) {
      like.count += pattern.count
      like.words = like.words.map((word, at) => (word === pattern.words[at] ? word : '*'))
    } else {
      group.push(pattern)
    }
  }
  return [...groups.values()].flat().sort((a, b) => a.at - b.at)
}

const areAlike = (a: string[], b: string[]): boolean =>
  a.filter((word, at) => word === b[at]).length >= a.length * MIN_SHARED_WORDS

/** A pattern's first line, with `*` for the words that vary. */
export function withWildcards(line: string, { words }: LinePattern): string {
  let position = 0
  return line.slice(0, SEEN_LENGTH).replace(WORD, (word) => (/\d/.test(word) ? word : (words[position++] ?? word)))
}
