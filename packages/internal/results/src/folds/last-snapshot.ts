// The process that showed a snapshot remembers it, so a new session starts without folds.

import type { CatalogTool } from '@sluice-mcp/wire'
import QuickLRU from 'quick-lru'
import type { ShapeSettings } from '../settings.js'

const MAX_REMEMBERED = 20

interface Snapshot {
  text: string
  /** Set if it arrived only as a preview. */
  previewId?: string
}

/** The last snapshot of each server for each agent. */
const lastSnapshots = new QuickLRU<string, Snapshot>({ maxSize: MAX_REMEMBERED })

const keyOf = (tool: CatalogTool, { owner, agent }: ShapeSettings): string =>
  JSON.stringify([owner, agent, tool.server])

export function swapLastSnapshot(text: string, tool: CatalogTool, settings: ShapeSettings): Snapshot | undefined {
  const key = keyOf(tool, settings)
  const last = lastSnapshots.get(key)
  lastSnapshots.set(key, { text })
  return last
}

/** If this text is the last snapshot, notes that it arrived as the preview with this id. */
export function notePreviewed(text: string, previewId: string, tool: CatalogTool, settings: ShapeSettings): void {
  const last = lastSnapshots.get(keyOf(tool, settings))
  if (last?.text === text) last.previewId = previewId
}
