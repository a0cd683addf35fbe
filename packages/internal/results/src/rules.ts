import { matchesTool, type ToolRef } from '@sluice-mcp/tool-patterns'
import type { CatalogTool, JsonObject } from '@sluice-mcp/wire'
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

/** The pattern that spells out the most comes last. */
const matchingRules = (trim: TrimRules, tool: ToolRef): (TrimRule | undefined)[] =>
  Object.keys(trim)
    .filter((pattern) => matchesTool(pattern, tool))
    .sort((a, b) => literalLength(a) - literalLength(b))
    .map((pattern) => trim[pattern])

/** Merges the built-in rule and every rule that matches. */
export function ruleFor(
  { server, definition: { name } }: CatalogTool,
  { trim, stripMarkdown, serverName, args }: Policy,
): TrimRule | undefined {
  const rule: TrimRule = isPageTool(name, server, serverName) && !asksForFile(args ?? {}) ? { markdown: 'auto' } : {}
  if (trim) Object.assign(rule, ...matchingRules(trim, { server, name }))
  if (!stripMarkdown) rule.markdown = false
  return rule.markdown || rule.json ? rule : undefined
}
