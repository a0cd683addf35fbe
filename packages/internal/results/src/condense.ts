// What a known client's model gets by default: the whole result in fewer tokens, with nothing lost.
import { type CatalogTool, type ContentBlock, startsLikeJson, stringifyJson, type ToolResult } from '@sluice-mcp/wire'
import { fits, roomBeside, type Size, tokensIn } from './budget.js'
import { foldSnapshot } from './folds/fold.js'
import { readCall, save } from './ids.js'
import { readsFile } from './needed-whole.js'
import { unescapedText } from './numbered-text.js'
import { joinedText, textBlock, textOf } from './parts.js'
import { allowsCompaction } from './rules.js'
import type { Shaped, ShapeSettings } from './settings.js'
import { mayBeFile } from './trim/may-be-file.js'
import { trim } from './trim/trim.js'
import { rememberPreview, wasRead } from './unread.js'

/** The closing line costs about 35, so a smaller saving is not worth it. */
const MIN_SAVED_TOKENS = 60
/** JSON that is this many times too long does not fit however it is written. */
const MAX_SHRINKING = 5
/** About what a preview and one read cost. */
const MAX_FOLDED_AFTER_PREVIEW = 1500
/** As long as the call in a closing line, whose id is not known before the result is stored. */
const READ_CALL_ROOM = readCall('0'.repeat(32))

interface Condensed {
  blocks: ContentBlock[]
  step: 'trimmed' | 'folded'
  /** The closing line, given the call that reads the original. */
  closingLine(call: string): string
}

interface Candidate {
  /** Its `structuredContent`, if it has any, only repeats its text. */
  result: ToolResult
  /** What a whole result may take. */
  size: Size
}

const plainTextOf = (block: ContentBlock): string | undefined => (block.type === 'text' ? textOf(block) : undefined)

/** Gives nothing for a result that would gain little, or would still need a preview. */
export async function condense(
  { result, size }: Candidate,
  tool: CatalogTool,
  settings: ShapeSettings,
): Promise<Shaped | undefined> {
  if (readsFile(tool, settings.args ?? {})) return undefined
  const { structuredContent, content: originals = [], ...rest } = result
  const condensed = (await fold({ result, size }, tool, settings)) ?? (await compact(originals, size, tool, settings))
  if (!condensed) return undefined

  const { blocks, step, closingLine } = condensed
  const original = joinedText(originals)
  const text = joinedText(blocks)
  // Claude Code would show `structuredContent`, which has no white space to begin with.
  const shownOtherwise = structuredContent === undefined ? original : stringifyJson(structuredContent)
  if (!fits(text, roomBeside(closingLine(READ_CALL_ROOM), size))) return undefined
  if (tokensIn(shownOtherwise) - tokensIn(text) < MIN_SAVED_TOKENS) return undefined

  const id = await save(original, settings, tool.id)
  if (step === 'folded') rememberPreview(id, tool, settings)
  const content = [...blocks, textBlock(closingLine(readCall(id)))]
  return { shown: { ...rest, content }, shapeSteps: [step], storedId: id }
}

/** For the pages of a result that is too large even so: its printed JSON in a cheaper form, if it has any. */
export async function cheaperPages(
  blocks: ContentBlock[],
  page: Size,
  tool: CatalogTool,
  settings: ShapeSettings,
): Promise<{ text: string; form: 'unescaped' | 'compacted' } | undefined> {
  const original = joinedText(blocks)
  if (readsFile(tool, settings.args ?? {}) || !mayCompact(original, page, tool, settings)) return undefined
  const isPrinted = blocks.length === 1 && isPrintedJson(blocks[0], tool, settings)
  const unescaped = isPrinted ? unescapedText(original) : undefined
  if (unescaped) return { text: unescaped, form: 'unescaped' }
  const compacted = await compact(blocks, page, tool, settings)
  return compacted && { text: joinedText(compacted.blocks), form: 'compacted' }
}

async function fold(
  { result, size }: Candidate,
  tool: CatalogTool,
  settings: ShapeSettings,
): Promise<Condensed | undefined> {
  const { content: blocks = [] } = result
  const [only, ...others] = blocks.filter((block) => textOf(block) !== undefined)
  if (!only || others.length > 0) return undefined
  const snapshot = plainTextOf(only) ?? ''
  const folded = foldSnapshot(snapshot, tool, settings)
  if (!folded) return undefined

  // If a preview of the last page was all that the agent wanted, so is one of a page that is much unlike it.
  const { text, lastPreviewId } = folded
  const isLarge = !fits(snapshot, size) && tokensIn(text) > MAX_FOLDED_AFTER_PREVIEW
  if (isLarge && lastPreviewId && !(await wasRead(lastPreviewId, settings))) return undefined
  return {
    blocks: blocks.map((block) => (block === only ? { ...block, text } : block)),
    step: 'folded',
    closingLine: (call) =>
      `[Folded lines repeat an earlier snapshot. Sluice's ${call} with lines shows them. Without that tool, take the snapshot again]`,
  }
}

const mayCompact = (text: string, size: Size, tool: CatalogTool, settings: ShapeSettings): boolean =>
  allowsCompaction(tool, settings) && text.length <= size.characters * MAX_SHRINKING

function isPrintedJson(block: ContentBlock | undefined, tool: CatalogTool, { args = {} }: ShapeSettings): boolean {
  const json = (block && plainTextOf(block)) ?? ''
  return startsLikeJson(json) && !mayBeFile(json, tool.definition.name, args)
}

async function compact(
  originals: ContentBlock[],
  size: Size,
  tool: CatalogTool,
  settings: ShapeSettings,
): Promise<Condensed | undefined> {
  if (!mayCompact(joinedText(originals), size, tool, settings)) return undefined
  const blocks: ContentBlock[] = []
  for (const block of originals) {
    const json = plainTextOf(block) ?? ''
    const text = isPrintedJson(block, tool, settings) ? await trim(json, { json: true }) : json
    blocks.push(text === json ? block : { ...block, text })
  }
  if (blocks.every((block, index) => block === originals[index])) return undefined
  return { blocks, step: 'trimmed', closingLine: (call) => `[Whole, with JSON compacted. Original: ${call}]` }
}
