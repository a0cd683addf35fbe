import type { CatalogTool } from '@sluice-mcp/wire'
import { splitLines } from '../lines.js'
import { numberedText } from '../numbered-text.js'
import type { ShapeSettings } from '../settings.js'
import { isSnapshot } from '../snapshot-lines.js'
import { findFolds } from './find-folds.js'
import { foldLine } from './fold-line.js'
import { swapLastSnapshot } from './last-snapshot.js'

const MAX_LENGTH = 2_000_000
/** Some servers answer with the difference between two snapshots. */
const DIFF_LINE = /^(?:```diff|\+ |- +- )/
const BROWSER_TOOL = /browser|snapshot|page|navigate|click|fill|hover|drag|press|wait/i

interface Folded {
  text: string
  /** Set if the last snapshot arrived only as a preview. */
  lastPreviewId: string | undefined
}

/** Nothing for a text that is no snapshot. */
function snapshotLines(text: string, tool: CatalogTool): string[] | undefined {
  if (!BROWSER_TOOL.test(tool.definition.name) || text.length > MAX_LENGTH) return undefined
  const lines = splitLines(text)
  if (!isSnapshot(lines) || lines.some((line) => DIFF_LINE.test(line))) return undefined
  // A fold gives the numbers that `lines` takes.
  return numberedText(text).isVerbatim ? lines : undefined
}

/** If a text that went out whole is a snapshot, the next one is folded against it. */
export function noteWhole(text: string, tool: CatalogTool, settings: ShapeSettings): void {
  if (snapshotLines(text, tool)) swapLastSnapshot(text, tool, settings)
}

/** A browser snapshot with a line in place of each long run that the last one had too. Any other text gives nothing. */
export function foldSnapshot(text: string, tool: CatalogTool, settings: ShapeSettings): Folded | undefined {
  const lines = snapshotLines(text, tool)
  if (!lines) return undefined
  const last = swapLastSnapshot(text, tool, settings)
  const folds = last === undefined ? [] : findFolds(lines, splitLines(last.text))
  if (folds.length === 0) return undefined
  const pieces = folds.flatMap((fold, index) => [
    ...lines.slice(folds[index - 1]?.end ?? 0, fold.start),
    foldLine(lines, fold),
  ])
  return { text: [...pieces, ...lines.slice(folds.at(-1)?.end)].join('\n'), lastPreviewId: last?.previewId }
}
