import { indentOf, withoutPageNumber } from '../snapshot-lines.js'

/** A shorter run costs little more than the line that would stand for it. */
const MIN_FOLD_LINES = 12

/** Lines from `start` up to, but without, `end`. The first line is 0. */
export interface Run {
  start: number
  end: number
}

/** Whether each line lies in a long run that the earlier snapshot had too, in the same order. */
function repeatedLines(lines: string[], earlierLines: string[]): boolean[] {
  const now = lines.map(withoutPageNumber)
  const earlier = earlierLines.map(withoutPageNumber)
  const positions = new Map(earlier.map((line, position) => [line, position]))
  const repeated = now.map(() => false)
  let start = 0
  while (start < now.length) {
    const position = positions.get(now[start] ?? '') ?? earlier.length
    let length = 0
    while (start + length < now.length && now[start + length] === earlier[position + length]) length++
    const isLong = length >= MIN_FOLD_LINES
    // A run's first line shows, so that lines that have gone from between two runs leave a seam.
    if (isLong) repeated.fill(true, start + 1, start + length)
    start += isLong ? length : 1
  }
  return repeated
}

/** A line that shows keeps its parents in view, since they say where on the page it is. */
function withoutParentsOfShownLines(lines: string[], repeated: boolean[]): boolean[] {
  const hidden = [...repeated]
  let shownIndent = 0
  for (let index = lines.length - 1; index >= 0; index--) {
    const indent = indentOf(lines[index] ?? '')
    if (hidden[index] && indent >= shownIndent) continue
    hidden[index] = false
    shownIndent = indent
  }
  return hidden
}

/** The runs of a snapshot that need not be shown again. */
export function findFolds(lines: string[], earlierLines: string[]): Run[] {
  const hidden = withoutParentsOfShownLines(lines, repeatedLines(lines, earlierLines))
  const runs: Run[] = []
  for (const [index, isHidden] of hidden.entries()) {
    if (!isHidden) continue
    const last = runs.at(-1)
    if (last?.end === index) last.end++
    else runs.push({ start: index, end: index + 1 })
  }
  return runs.filter(({ start, end }) => end - start >= MIN_FOLD_LINES)
}
