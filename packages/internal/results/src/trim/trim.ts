import { nameOf, startsLikeJson, tryParseJson } from '@sluice-mcp/wire'
import { rewriteJson } from '../json/rewrite.js'
import type { TrimRule } from '../rules.js'
import { isWebPage } from './is-web-page.js'

/** Trimming holds up other calls, so a longer text is only paged. */
const MAX_LENGTH = 16_000_000

export async function trim(text: string, rule: TrimRule): Promise<string> {
  if (text.length > MAX_LENGTH) return text
  const strip = rule.markdown ? await pageStripper(rule) : undefined
  const trimmed = startsLikeJson(text) ? trimJson(text, rule, strip) : (strip?.(text) ?? text)
  return trimmed.length < text.length ? trimmed : text
}

async function pageStripper({ markdown, links, headings }: TrimRule): Promise<(text: string) => string> {
  const { stripMarkdown } = await import('@sluice-mcp/strip-markdown')
  return (text) =>
    isWebPage(text, markdown === true) ? stripMarkdown(text, { links, headings, fences: 'keep' }) : text
}

function trimJson(text: string, { json = false, fields = [] }: TrimRule, strip?: (text: string) => string): string {
  if (!(json || (strip && fields.length > 0)) || tryParseJson(text) === undefined) return text
  let stripped = false
  const rewritten = rewriteJson(text, {
    tables: json,
    string(key: string, literal: string): string {
      if (!strip || !fields.includes(nameOf(key))) return literal
      const page: string = JSON.parse(literal)
      const plain = strip(page)
      if (plain.length >= page.length) return literal
      stripped = true
      return JSON.stringify(plain)
    },
  })
  return json || stripped ? rewritten : text
}
