// The process that showed a snapshot remembers it, so a new session starts without folds.
import type { CatalogTool } from '@sluice-mcp/wire'

const MAX_REMEMBERED = 20

interface Snapshot {
  text: string
  /** Set if it arrived only as a preview. */
  previewId?: string
}

/** The last snapshot of each server for each owner, the oldest first. */
const lastSnapshots = new Map<string, Snapshot>()

const keyOf = (tool: CatalogTool, owner: string): string => JSON.stringify([owner, tool.server])

export function swapLastSnapshot(text: string, tool: CatalogTool, owner: string): Snapshot | undefined {
  const key = keyOf(tool, owner)
  const last = lastSnapshots.get(key)
  lastSnapshots.delete(key)
  lastSnapshots.set(key, { text })
  const [oldest] = lastSnapshots.keys()
  if (oldest && lastSnapshots.size > MAX_REMEMBERED) lastSnapshots.delete(oldest)
  return last
}

/** If this text is the last snapshot, notes that it arrived as the preview with this id, or else whole. */
export function noteArrival(text: string, previewId: string | undefined, tool: CatalogTool, owner: string): void {
  const last = lastSnapshots.get(keyOf(tool, owner))
  if (last?.text === text) last.previewId = previewId
}
