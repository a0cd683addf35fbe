import { cut } from '../../cut.js'
import { firstLines, type PreviewEntry, quote, type Sketch, spread, startOf } from '../sketch.js'

const FEW_LINES = 10
const SAMPLES = 8
const SHOWN_LENGTH = 200

/** The start, the end, and lines from all over. */
export function plainText(lines: string[]): Sketch {
  const hasText = (at: number): boolean => startOf(lines[at]).trim() !== ''
  const indexes = lines.map((_, at) => at)
  const last = indexes.slice(-FEW_LINES).filter(hasText).slice(-3).reverse()
  const middle = spread(indexes, 40).filter(hasText).slice(0, SAMPLES)
  const entries = [
    ...firstLines(lines, 1, 2 * SHOWN_LENGTH),
    ...endOfLongLine(lines[last[0] ?? 0] ?? ''),
    ...last.map((at) => quote(lines, at)),
    ...firstLines(lines, 4, SHOWN_LENGTH),
    ...middle.map((at) => quote(lines, at, 80)),
  ]
  return { title: 'text', entries }
}

function endOfLongLine(line: string): PreviewEntry[] {
  if (line.length <= 10 * SHOWN_LENGTH) return []
  const end = line.slice(-SHOWN_LENGTH).replace(/^[\udc00-\udfff]/, '')
  return [{ text: `The last line has ${line.length} characters, and ends: ${cut(end.trim(), SHOWN_LENGTH)}` }]
}
