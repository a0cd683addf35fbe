import type { CatalogTool, ContentBlock } from '@sluice-mcp/wire'
import { budgetFor, fits, roomBeside, type Size, shareOf } from './budget.js'
import { cheaperPages } from './condense.js'
import { notePreviewed } from './folds/last-snapshot.js'
import { save, saveTrimmed, waysToRead } from './ids.js'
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
  const { blocks, text, original, structured = '' } = large
  const { page, previews: clientPreviews } = budgetFor(settings)
  const previews = clientPreviews || settings.inShell === true
  const size = previews ? previewSize(text.length > structured.length ? text : structured, page) : page
  const asideSize = shareOf(ASIDE_SHARE, size)
  const { showsText, body, aside } = chooseBody(large, previews, asideSize)

  const notes = [...large.notes]
  const showsAside = fits(aside, asideSize)
  if (!showsAside) {
    const asideId = await save(aside, settings, tool.id)
    notes.push(`${showsText ? 'structuredContent' : 'Text'}: ${waysToRead(asideId, settings)}`)
  }
  const { id, paged, form } = showsText
    ? await storeText(large, tool, settings)
    : { id: await save(body, settings, tool.id), paged: body }
  if (form) notes.push(`Pages are ${form}, unless you drop "-trimmed"`)

  const summary = blocks.filter((block) => showsAside || textOf(block) === undefined)
  const { before, after, annotations } = showsText ? placeAmong(blocks, asideSize) : { before: summary, after: [] }
  const leading = showsText && showsAside && aside ? [...before, textBlock(aside)] : before
  const room = roomBeside(joinedText([...leading, ...after]), size)
  const unshortened = showsText ? original : body
  const [shown, closingLine] = previews
    ? preview(id, textToNumber(paged, unshortened), room, notes, settings.inShell)
    : firstPage(id, body, room, [...outlineNote(unshortened, room.tokens), ...notes])
  // A command that is repeated gives the same again. Without --trim it gives the whole.
  if (clientPreviews) {
    rememberPreview(id, tool, settings)
    notePreviewed(original, id, tool, settings)
  }
  return { content: [...leading, annotations ? { ...shown, annotations } : shown, ...after, closingLine], id }
}

/** Of the text and `structuredContent`, the body is shortened. That is the text, unless it is a mere summary of the data. */
function chooseBody(
  { text, originalId, structured = '' }: LargeResult,
  previews: boolean,
  asideSize: Size,
): { showsText: boolean; body: string; aside: string } {
  const isSummary = previews ? text.length < structured.length : fits(text, asideSize)
  const showsText = !structured || originalId !== undefined || !isSummary
  return showsText ? { showsText, body: text, aside: structured } : { showsText, body: structured, aside: text }
}

interface StoredText {
  id: string
  /** What its pages hold. */
  paged: string
  /** Set if that is a cheaper form of the text. */
  form?: string
}

async function storeText(
  { blocks, text, originalId }: LargeResult,
  tool: CatalogTool,
  settings: ShapeSettings,
): Promise<StoredText> {
  if (originalId) return { id: await saveTrimmed(originalId, text, settings, tool.id), paged: text }
  const id = await save(text, settings, tool.id)
  const { page, previews } = budgetFor(settings)
  // Among other blocks, a later text is pointed to by its offset, which compacting would move.
  const isAllText = blocks.every((block) => textOf(block) !== undefined)
  // Whoever reads all of it pays for its white space, its repeated keys and its escapes.
  const cheaper = previews && isAllText ? await cheaperPages(blocks, page, tool, settings) : undefined
  if (!cheaper) return { id, paged: text }
  return { id: await saveTrimmed(id, cheaper.text, settings, tool.id), paged: cheaper.text, form: cheaper.form }
}
