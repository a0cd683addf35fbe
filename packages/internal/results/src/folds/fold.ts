// The process that showed a snapshot remembers it, so a new session starts with a whole one.
import type { CatalogTool } from '@sluice-mcp/wire'
import { viewOf } from '../view.js'
import { findFolds } from './find-folds.js'
import { foldLine } from './fold-line.js'
import { refOf } from './snapshot-lines.js'

const MAX_REMEMBERED = 20
const MAX_LENGTH = 2_000_000
/** Of a snapshot's lines, at least this many have a ref. */
const MIN_REF_SHARE = 0.3
/** Some servers answer with the difference between two snapshots. */
const DIFF_LINE = /^(?:```diff|\+ |- +- )/
const BROWSER_TOOL = /browser|snapshot|page|navigate|click|fill|hover|drag|press|wait/i

/** The last snapshot of each server for each owner, the oldest first. */
const lastSnapshots = new Map<string, string>()

function isSnapshot(lines: string[]): boolean {
  return lines.filter(refOf).length >= lines.length * MIN_REF_SHARE && !lines.some((line) => DIFF_LINE.test(line))
}

function swapLastSnapshot(key: string, text: string): string | undefined {
  const last = lastSnapshots.get(key)
  lastSnapshots.delete(key)
  lastSnapshots.set(key, text)
  const [oldest] = lastSnapshots.keys()
  if (oldest && lastSnapshots.size > MAX_REMEMBERED) lastSnapshots.delete(oldest)
  return last
}

/** A browser snapshot with a line in place of each long run that the last one had too. Any other text gives nothing. */
export function foldSnapshot(text: string, tool: CatalogTool, owner: string): string | undefined {
  if (!BROWSER_TOOL.test(tool.definition.name) || text.length > MAX_LENGTH) return undefined
  // A fold gives the numbers that `lines` takes.
  const { lines, isVerbatim } = viewOf(text)
  if (!isVerbatim || !isSnapshot(lines)) return undefined
  const last = swapLastSnapshot(JSON.stringify([owner, tool.server]), text)
  const folds = last === undefined ? [] : findFolds(lines, viewOf(last).lines)
  if (folds.length === 0) return undefined
  const pieces = folds.flatMap((fold, index) => [
    ...lines.slice(folds[index - 1]?.end ?? 0, fold.start),
    foldLine(lines, fold),
  ])
  return [...pieces, ...lines.slice(folds.at(-1)?.end)].join('\n')
}
