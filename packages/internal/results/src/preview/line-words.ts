// The words of a line that have no digit. Lines that share them say the same about other numbers, ids and times.

/** Chinese, Japanese, Korean, Thai and Lao, which set no space between a word and a number. */
const UNSPACED = /[\u0e00-\u0eff\u3000-\uffff]+/g
/** A path, a host or a package's name is one word. */
const SPACED = /[\w./@+\x80-\u0dff\u0f00-\u2fff-]+/
const WORD = new RegExp(`${SPACED.source}|${UNSPACED.source}`, 'g')
/** Of a longer line, only the start counts. */
export const SEEN_LENGTH = 2000

const [LETTER, DIGIT] = [1, 2]
const CLASSES = Uint8Array.from({ length: 256 }, (_, code) => {
  const character = String.fromCharCode(code)
  return /\d/.test(character) ? DIGIT : SPACED.test(character) ? LETTER : 0
})

const encoder = new TextEncoder()
/** Holds one line at a time in UTF-8, which is quicker to walk than a slice of a large string. */
const bytes = new Uint8Array(4 * SEEN_LENGTH)
const SPACE = 32

const hasDigit = (word: string): boolean => /\d/.test(word)

export const wordsOf = (line: string): RegExpExecArray[] => [...line.matchAll(WORD)].filter(([word]) => !hasDigit(word))

/** A hash of `wordsOf`, and 0 for a line without any. */
export function fingerprint(line: string): number {
  const end = encoder.encodeInto(line.replace(UNSPACED, ' $& '), bytes).written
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

/** The line with these words in the place of its own. */
export function withWords(line: string, words: string[]): string {
  let position = 0
  return line.replace(WORD, (word) => (hasDigit(word) ? word : (words[position++] ?? word)))
}
