import type { CatalogTool, ContentBlock } from '@sluice-mcp/wire'
import { budgetFor, fits, roomBeside, shareOf } from './budget.js'
import { cheaperPages } from './condense.js'
import { notePreviewed } from './folds/last-snapshot.js'
import { readCall, save, saveTrimmed } from './ids.js'
import { outlineNote } from './json/outline.js'
import { textToNumber } from './numbered-text.js'
import { firstPage } from './page.js'
import { joinedText, textBlock, textOf } from './parts.js'
import { placeAmong } from './placing.js'
import { preview, previewSize } from './preview/preview.js'
import type { ShapeSettings } from './settings.js'
import { rememberPreview } from './unread.js'

/** A text beside the one that is shortened is shown whole if it takes at most this much of the room. */
const ASIDE_SHARE = 0.25

export interface LargeResult {
  blocks: ContentBlock[]
  /** The blocks' text. */
  text: string
  /** The same before it was trimmed. */
  original: string
  /** Set if it was trimmed. */
  originalId: string | undefined
  /** `structuredContent` as JSON, unless it only repeats the text. */
  structured: string | undefined
  /** For the closing line. */
  notes: string[]
}

/** Stores a result, and gives the blocks of its preview or its first page. */
export async function shorten(
  large: LargeResult,
  tool: CatalogTool,
  settings: ShapeSettings,
): Promise<{ content: ContentBlock[]; id: string }> {
  const { blocks, text, original, originalId, structured = '' } = large
  const { page, previews } = budgetFor(settings)
  const size = previews ? previewSize(text.length > structured.length ? text : structured, page) : page
  const asideSize = shareOf(ASIDE_SHARE, size)

  // The text comes first, unless it is a mere summary of the data.
  const isSummary = previews ? text.length < structured.length : fits(text, asideSize)
  const showsText = !structured || originalId !== undefined || !isSummary
  const [body, aside] = showsText ? [text, structured] : [structured, text]
  const notes = [...large.notes]
  const showsAside = fits(aside, asideSize)
  if (!showsAside) {
    notes.push(`${showsText ? 'structuredContent' : 'Text'}: ${readCall(await save(aside, settings, tool.id))}`)
  }

  // Whoever reads all of it pays for its white space, its repeated keys and its escapes.
  // Among other blocks, a later text is pointed to by its offset, which compacting would move.
  const isAllText = blocks.every((block) => textOf(block) !== undefined)
  const compacts = previews && showsText && isAllText && !originalId
  const cheaper = compacts ? await cheaperPages(blocks, page, tool, settings) : undefined
  const firstId = originalId ?? (await save(body, settings, tool.id))
  const paged = cheaper?.text ?? body
  const id = originalId || cheaper ? await saveTrimmed(firstId, paged, settings, tool.id) : firstId
  if (cheaper) notes.push(`Pages are ${cheaper.form}, unless you drop "-trimmed"`)

  const summary = blocks.filter((block) => showsAside || textOf(block) === undefined)
  const { before, after, annotations } = showsText ? placeAmong(blocks, asideSize) : { before: summary, after: [] }
  const leading = showsText && showsAside && aside ? [...before, textBlock(aside)] : before
  const room = roomBeside(joinedText([...leading, ...after]), size)
  const unshortened = showsText ? original : body
  const [shown, closingLine] = previews
    ? preview(id, textToNumber(paged, unshortened), room, notes)
    : firstPage(id, body, room, [...outlineNote(unshortened, room.tokens), ...notes])
  if (previews) {
    rememberPreview(id, tool, settings)
    notePreviewed(original, id, tool, settings)
  }
  return { content: [...leading, annotations ? { ...shown, annotations } : shown, ...after, closingLine], id }
}
