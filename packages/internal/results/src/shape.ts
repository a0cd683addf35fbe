import { type ContentBlock, stringifyJson, type ToolResult } from '@sluice-mcp/wire'
import { costOf, isWithinBudget } from './budget.js'
import { readCall, save, saveTrimmed } from './ids.js'
import { outlineNote } from './json/outline.js'
import { repeats } from './json/repeats.js'
import { firstPage } from './page.js'
import { joinedText, textBlock, textOf } from './parts.js'
import type { TrimRule } from './rules.js'
import type { ReadSettings } from './settings.js'

/** A text beside the one being paged is shown whole if it takes at most this much of the budget. */
const ASIDE_SHARE = 0.25

export async function shape(
  result: ToolResult,
  rule: TrimRule | undefined,
  settings: ReadSettings,
): Promise<ToolResult> {
  const { structuredContent, ...unstructured } = result
  const { maxResultTokens: budget } = settings
  const blocks = result.content ?? []
  const original = joinedText(blocks)
  const trimmed = rule && (await (await import('./trim/blocks.js')).trimBlocks(blocks, rule))
  const text = trimmed ? joinedText(trimmed.blocks) : original
  // With paging off the client was shown `outputSchema`, so `structuredContent` is neither measured nor touched.
  const measured = structuredContent !== undefined && budget !== 0
  const repeated = measured && repeats(structuredContent, original)
  const structured = measured && !repeated ? stringifyJson(structuredContent) : undefined
  const fits = (shown: string): boolean => isWithinBudget(shown, budget) && isWithinBudget(structured ?? '', budget)
  if (!trimmed && fits(text)) {
    // Text that is wrapped in JSON grows by its escapes.
    return repeated && !fits(stringifyJson(structuredContent)) ? unstructured : result
  }

  const originalId = trimmed && (await save(original, settings))
  const notes = trimmed && originalId ? [`${trimmed.note}. Original: ${readCall(originalId)}`] : []
  const closing = `[${notes.join('')}]`
  if (trimmed && fits(text + closing)) {
    return { ...(repeated ? unstructured : result), content: [...trimmed.blocks, textBlock(closing)] }
  }

  // Claude Code shows the model nothing but `structuredContent` when there is one, so a paged result is all text.
  // The text comes first, unless it is a mere summary of the data.
  const pagesText = structured === undefined || trimmed !== undefined || !isWithinBudget(text, budget * ASIDE_SHARE)
  const [body, aside = ''] = pagesText ? [text, structured] : [structured ?? '', text]
  const showsAside = isWithinBudget(aside, budget * ASIDE_SHARE)
  if (!showsAside) notes.push(`${pagesText ? 'structuredContent' : 'Text'}: ${readCall(await save(aside, settings))}`)
  const id = originalId ? await saveTrimmed(originalId, body, settings) : await save(body, settings)
  notes.unshift(...outlineNote(pagesText ? original : body, budget))
  const shown: ContentBlock[] = showsAside && aside ? [textBlock(aside)] : []
  const [page, line] = firstPage(id, body, budget - (showsAside ? costOf(aside) : 0), notes)
  const binary = blocks.filter((block) => textOf(block) === undefined)
  return { ...unstructured, content: [...shown, page, ...binary, line] }
}
