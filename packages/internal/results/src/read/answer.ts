import type { ToolResult } from '@sluice-mcp/wire'
import { budgetFor, fits } from '../budget.js'
import { save } from '../ids.js'
import { outlineNote } from '../json/outline.js'
import { firstPage } from '../page.js'
import { textBlock } from '../parts.js'
import type { ReadSettings } from '../settings.js'

/** What a search answers with unless it is asked for more. */
export const USUAL_ANSWER = { tokens: 1250, characters: 6000 }

export const refuse = (reason: string): ToolResult => ({ content: [textBlock(reason)], isError: true })

/** A text that is larger than a page becomes a result of its own, so that its pages need not select it again. */
export async function wholeOrPaged(text: string, settings: ReadSettings): Promise<ToolResult> {
  const { page } = budgetFor(settings)
  if (fits(text, page)) return { content: [textBlock(text)] }
  return { content: firstPage(await save(text, settings, 'read_result'), text, page, outlineNote(text, page.tokens)) }
}
