import { characterStart } from '../cut.js'
import { headingAt } from '../headings.js'

/** A passage ends at the first empty line after `usual` characters, or at the last line before `most`. */
const LENGTH = { usual: 500, most: 900 }
/** A longer line is cut into passages. */
const MAX_LINE_LENGTH = 1600

/** A heading is not left without its first paragraph. */
const MIN_LENGTH = 120

export interface Passage {
  /** Line numbers from 1. */
  first: number
  last: number
  text: string
  /** Of the section that it is in. */
  heading: string
}

/** Cuts a text at its headings and paragraphs. */
export function passagesOf(lines: string[]): Passage[] {
  const passages: Passage[] = []
  let open: Passage | undefined
  let heading = ''
  lines.forEach((line, index) => {
    const own = headingAt(lines, index)
    if (own) heading = own.title
    const isEmpty = line.trim() === ''
    if (own || (isEmpty && open && open.text.length >= LENGTH.usual)) open = undefined
    if (isEmpty && !open) return
    for (const piece of piecesOf(line)) {
      if (open && (open.text.length + piece.length <= LENGTH.most || open.text.length < MIN_LENGTH)) {
        open.text += `\n${piece}`
        open.last = index + 1
      } else {
        open = { first: index + 1, last: index + 1, text: piece, heading }
        passages.push(open)
      }
    }
  })
  return passages
}

/** A long line, cut after sentences where it has any. */
function piecesOf(line: string): string[] {
  const pieces: string[] = []
  let rest = line
  while (rest.length > MAX_LINE_LENGTH) {
    const sentenceEnd = rest.slice(0, LENGTH.most).lastIndexOf('. ') + 2
    const end = sentenceEnd > LENGTH.usual ? sentenceEnd : characterStart(rest, LENGTH.most)
    pieces.push(rest.slice(0, end))
    rest = rest.slice(end)
  }
  return [...pieces, rest]
}
