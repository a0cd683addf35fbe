import type { ContentBlock } from '@sluice-mcp/wire'
import { startsLikeJson } from '@sluice-mcp/wire'
import { tokensIn } from '../budget.js'
import { joinedText, textOf } from '../parts.js'
import type { Rule } from '../rules.js'
import { trim } from './trim.js'

/** The closing line costs about this much, so a smaller saving is none. */
const MIN_SAVED_TOKENS = 35

interface Trimmed {
  blocks: ContentBlock[]
  /** What was done, for the closing line. */
  note: string
}

/** Trims the text blocks, unless that saves nothing. Embedded resources are files, and stay as they are. */
export async function trimBlocks(originals: ContentBlock[], rule: Rule): Promise<Trimmed | undefined> {
  const blocks: ContentBlock[] = []
  const notes = new Set<string>()
  let saved = 0
  for (const block of originals) {
    const original = block.type === 'text' ? (textOf(block) ?? '') : ''
    const text = await trim(original, rule)
    blocks.push(text === original ? block : { ...block, text })
    if (text === original) continue
    saved += tokensIn(original) - tokensIn(text)
    const isJson = startsLikeJson(original)
    if (isJson && rule.json) notes.add('JSON compacted')
    if (!isJson || (rule.markdown && rule.fields?.length)) {
      notes.add(
        rule.links === 'keep'
          ? 'Markdown removed'
          : "Markdown and link URLs removed (for one, grep the original for the link's text)",
      )
    }
  }
  if (saved <= MIN_SAVED_TOKENS) return undefined
  if (rule.minSavedShare && saved < rule.minSavedShare * tokensIn(joinedText(originals))) return undefined
  return { blocks, note: `Trimmed: ${[...notes].join(', ')}` }
}
