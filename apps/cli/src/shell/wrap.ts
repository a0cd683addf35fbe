import { stripVTControlCharacters } from 'node:util'
import { wrapAnsi } from 'fast-wrap-ansi'

/** Less room than this is no easier to read than the terminal's own breaks. */
const MIN_WIDTH = 20

/** Breaks lines between words, each keeping its indentation. Further lines hang under the end of `label`. */
export function wrap(label: string, text: string, columns: number): string {
  const margin = ' '.repeat(stripVTControlCharacters(label).length)
  const lines = text.split('\n').flatMap((line) => {
    const words = line.trimStart()
    const indent = line.slice(0, line.length - words.length)
    const width = columns - margin.length - indent.length
    if (width < MIN_WIDTH) return line
    return wrapAnsi(words, width)
      .split('\n')
      .map((part) => indent + part)
  })
  return label + lines.join(`\n${margin}`)
}
