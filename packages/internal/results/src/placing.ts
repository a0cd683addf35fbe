import type { ContentBlock } from '@sluice-mcp/wire'
import { fits, roomBeside, type Size } from './budget.js'
import { joinedText, textBlock, textOf } from './parts.js'

/** Where a preview or a page goes among the blocks that stay as they are. */
export interface Placing {
  before: ContentBlock[]
  after: ContentBlock[]
  /** Of the first block that is replaced. */
  annotations?: unknown
}

/**
 * Keeps the order of a result's blocks. Blocks without text stay, and so do the captions between them while
 * `captionRoom` lasts. The first longer text gives its place to the preview, and later ones to a pointer.
 */
export function placeAmong(blocks: ContentBlock[], captionRoom: Size): Placing {
  const placing: Placing = { before: [], after: [] }
  let kept = placing.before
  let room = captionRoom
  let offset = 0
  for (const run of runsOf(blocks)) {
    if (!Array.isArray(run)) {
      kept.push(run)
      continue
    }
    const text = joinedText(run)
    if (fits(text, room)) {
      for (const block of run) kept.push(block)
      room = roomBeside(text, room)
    } else if (kept === placing.before) {
      placing.annotations = run[0]?.annotations
      kept = placing.after
    } else {
      kept.push(textBlock(`[Text at offset ${offset}]`))
    }
    offset += text.length + 1
  }
  return placing
}

/** Neighbouring blocks that have text form a run. */
function runsOf(blocks: ContentBlock[]): (ContentBlock | ContentBlock[])[] {
  const runs: (ContentBlock | ContentBlock[])[] = []
  for (const block of blocks) {
    const last = runs.at(-1)
    if (textOf(block) === undefined) runs.push(block)
    else if (Array.isArray(last)) last.push(block)
    else runs.push([block])
  }
  return runs
}
