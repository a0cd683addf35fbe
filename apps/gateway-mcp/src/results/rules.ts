import type { CatalogTool, JsonObject } from '@sluice-mcp/catalog'
import { matchesTool } from '@sluice-mcp/scoping'
import * as z from 'zod'
import { asksForFile, isPageTool } from './page-tools.js'

const trimRuleSchema = z.strictObject({
  /** `auto` strips only text that reads like a web page. */
  markdown: z.literal([true, false, 'auto']).optional(),
  links: z.enum(['drop', 'keep']).optional(),
  headings: z.enum(['drop', 'keep']).optional(),
  /** The members of a JSON result, at any depth, whose strings are pages. */
  fields: z.array(z.string()).optional(),
  json: z.boolean().optional(),
})

export const trimRulesSchema = z.record(z.string().min(1), trimRuleSchema)

export type TrimRule = z.infer<typeof trimRuleSchema>
type TrimRules = z.infer<typeof trimRulesSchema>

export interface Policy {
  trim?: TrimRules
  /** `false` turns off Markdown stripping, whichever rule asks for it. */
  stripMarkdown: boolean
  /** The name that the upstream reports in `serverInfo`. */
  serverName?: string
  /** The call's arguments. */
  args?: JsonObject
}

const literalLength = (pattern: string): number => pattern.replace(/[*?]/g, '').length

/** Merges the built-in rule and every rule that matches. The pattern that spells out the most has the last word. */
export function ruleFor(
  tool: CatalogTool,
  { trim = {}, stripMarkdown, serverName = '', args = {} }: Policy,
): TrimRule | undefined {
  const ref = { server: tool.server, name: tool.definition.name }
  const rule: TrimRule =
    isPageTool(ref.name, [ref.server, serverName]) && !asksForFile(args) ? { markdown: 'auto' } : {}
  const patterns = Object.keys(trim).filter((pattern) => matchesTool(pattern, ref))
  for (const pattern of patterns.sort((a, b) => literalLength(a) - literalLength(b))) Object.assign(rule, trim[pattern])
  if (!stripMarkdown) rule.markdown = false
  return rule.markdown || rule.json ? rule : undefined
}
