import { type CatalogTool, stringifyJson, type ToolResult } from '@sluice-mcp/wire'
import { budgetFor, fits } from './budget.js'
import { save, waysToRead } from './ids.js'
import { isNeededWhole } from './needed-whole.js'
import { joinedText, textBlock } from './parts.js'
import type { Rule } from './rules.js'
import type { Shaped, ShapeSettings } from './settings.js'
import { judgeStructured } from './structured.js'
import { rememberPreview, repeatsUnread } from './unread.js'

/** Trims a result, then previews or pages it if it is still too large. */
export async function shape(
  result: ToolResult,
  tool: CatalogTool,
  rule: Rule | undefined,
  settings: ShapeSettings,
): Promise<Shaped> {
  const budget = budgetFor(settings)
  const size = isNeededWhole(tool, settings.args) ? budget.neededWhole : budget.result
  const blocks = result.content ?? []
  const original = joinedText(blocks)

  const { structuredContent, ...unstructured } = result
  const { isMeasured, structuredRepeatsText, structured } = judgeStructured(result, original, tool, settings)

  if (await repeatsUnread([original, structured ?? original], tool, settings)) {
    const { noteWhole } = await import('./folds/fold.js')
    noteWhole(original, tool, settings)
    return { shown: result, shapeSteps: ['repeated'] }
  }

  // A preview lists a page's headings, so their marks stay.
  const previewRule = rule && budget.previews ? { headings: 'keep' as const, ...rule } : rule
  const trimmed = previewRule && (await (await import('./trim/blocks.js')).trimBlocks(blocks, previewRule))
  const text = trimmed ? joinedText(trimmed.blocks) : original
  const isSmall = (shown: string): boolean => fits(shown, size) && fits(structured ?? '', size)

  // Beside `structuredContent` that has to stay, some clients would not show the text at all.
  if (!trimmed && budget.previews && !result.isError && (structuredContent === undefined || structuredRepeatsText)) {
    const { condense } = await import('./condense.js')
    const condensed = await condense({ result, size }, tool, settings)
    if (condensed) return condensed
  }

  if (!trimmed && isSmall(text)) {
    // Text that is wrapped in JSON grows by its escapes.
    return {
      shown: structuredRepeatsText && !isSmall(stringifyJson(structuredContent)) ? unstructured : result,
      shapeSteps: [],
    }
  }

  const originalId = trimmed && (await save(original, settings, tool.id))
  const notes = trimmed && originalId ? [`${trimmed.note}. Original: ${waysToRead(originalId, settings)}`] : []
  const closing = `[${notes.join('')}]`
  if (trimmed && isSmall(text + closing)) {
    const shown = {
      ...(structuredRepeatsText ? unstructured : result),
      content: [...trimmed.blocks, textBlock(closing)],
    }
    if (budget.previews && rule?.markdown && originalId) rememberPreview(originalId, tool, settings)
    return { shown, shapeSteps: ['trimmed'], storedId: originalId }
  }

  const { shorten } = await import('./shorten.js')
  const large = { blocks: trimmed?.blocks ?? blocks, text, original, originalId, structured, notes }
  const { content, id } = await shorten(large, tool, settings)
  return {
    // Claude Code shows the model nothing but `structuredContent` when there is one, so what is shortened is all text.
    shown: { ...(isMeasured ? unstructured : result), content },
    shapeSteps: [...(trimmed ? ['trimmed' as const] : []), budget.previews || settings.inShell ? 'previewed' : 'paged'],
    storedId: id,
  }
}
