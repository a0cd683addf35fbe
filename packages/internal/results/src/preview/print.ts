import { tokensIn } from '../budget.js'
import type { PreviewEntry, Sketch } from './sketch.js'

/** After so many entries that did not fit, the room counts as used. */
const MAX_MISSES = 4
const OMISSION_TOKENS = 10

/** The entries that fit, as lines: remarks first, then the others by their line numbers. */
export function printSketch({ entries, listed }: Sketch, maxTokens: number): string[] {
  const chosen = choose(entries, maxTokens - (listed ? OMISSION_TOKENS : 0))
  const shownLines = new Set(chosen.map(({ at }) => at))
  const shownCount = entries.filter(({ at, isListed }) => isListed && shownLines.has(at)).length
  const leftOut = (listed?.total ?? 0) - shownCount
  return leftOut > 0 ? [...print(chosen), `(${leftOut} more ${listed?.noun})`] : print(chosen)
}

function choose(entries: PreviewEntry[], maxTokens: number): PreviewEntry[] {
  const chosen: PreviewEntry[] = []
  let misses = 0
  for (const entry of entries) {
    if (entry.at !== undefined && chosen.some(({ at }) => at === entry.at)) continue
    if (tokensIn(print([...chosen, entry]).join('\n')) <= maxTokens) chosen.push(entry)
    else if (++misses === MAX_MISSES) break
  }
  return chosen
}

const positionOf = ({ at, below = -1 }: PreviewEntry): number => at ?? below + 0.5

function print(entries: PreviewEntry[]): string[] {
  const sorted = entries.toSorted((a, b) => positionOf(a) - positionOf(b))
  return sorted.flatMap(({ at, end, folder, text }, position) => {
    if (at === undefined) return text
    const line = `${at + 1}${end === undefined ? '' : `-${end + 1}`}:${text}`
    const folderAbove = sorted.slice(0, position).findLast((entry) => entry.folder)?.folder
    return folder && folder !== folderAbove ? [folder, line] : line
  })
}
