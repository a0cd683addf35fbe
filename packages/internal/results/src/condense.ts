// What a known client's model gets by default: the whole result in fewer tokens, with nothing lost.
import { type CatalogTool, type ContentBlock, startsLikeJson, stringifyJson, type ToolResult } from '@sluice-mcp/wire'
import { fits, roomBeside, type Size, tokensIn } from './budget.js'
import { foldSnapshot } from './folds/fold.js'
import { readCall, save } from './ids.js'
import { readsFile } from './needed-whole.js'
import { joinedText, textBlock, textOf } from './parts.js'
import { allowsCompaction } from './rules.js'
import type { Shaped, ShapeSettings } from './settings.js'
import { mayBeFile } from './trim/may-be-file.js'
import { trim } from './trim/trim.js'
import { rememberPreview } from './unread.js'

/** The closing line costs about 35, so a smaller saving is not worth it. */
const MIN_SAVED_TOKENS = 60
/** JSON that is this many times too long does not fit however it is written. */
const MAX_SHRINKING = 5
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
  const condensed = fold(originals, tool, settings) ?? (await compact(originals, size, tool, settings))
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

/** For the pages of a result that is too large even so: its text with JSON compacted, if it has any. */
export async function compactedText(
  blocks: ContentBlock[],
  page: Size,
  tool: CatalogTool,
  settings: ShapeSettings,
): Promise<string | undefined> {
  if (readsFile(tool, settings.args ?? {})) return undefined
  const compacted = await compact(blocks, page, tool, settings)
  return compacted && joinedText(compacted.blocks)
}

function fold(blocks: ContentBlock[], tool: CatalogTool, { owner }: ShapeSettings): Condensed | undefined {
  const [only, ...others] = blocks.filter((block) => textOf(block) !== undefined)
  const text = only && others.length === 0 && foldSnapshot(plainTextOf(only) ?? '', tool, owner)
  if (!text) return undefined
  return {
    blocks: blocks.map((block) => (block === only ? { ...block, text } : block)),
    step: 'folded',
    closingLine: (call) =>
      `[Folded lines repeat an earlier snapshot. Sluice's ${call} with lines shows them. Without that tool, take the snapshot again]`,
  }
}

async function compact(
  originals: ContentBlock[],
  size: Size,
  tool: CatalogTool,
  settings: ShapeSettings,
): Promise<Condensed | undefined> {
  if (!allowsCompaction(tool, settings)) return undefined
  if (joinedText(originals).length > size.characters * MAX_SHRINKING) return undefined
  const blocks: ContentBlock[] = []
  for (const block of originals) {
    const json = plainTextOf(block) ?? ''
    const isPrinted = startsLikeJson(json) && !mayBeFile(json, tool.definition.name, settings.args ?? {})
    const text = isPrinted ? await trim(json, { json: true }) : json
    blocks.push(text === json ? block : { ...block, text })
  }
  if (blocks.every((block, index) => block === originals[index])) return undefined
  return { blocks, step: 'trimmed', closingLine: (call) => `[Whole, with JSON compacted. Original: ${call}]` }
}
