import type { ClientTraits } from '@sluice-mcp/clients'
import { matchesTool, type ToolRef } from '@sluice-mcp/tool-patterns'
import type { CatalogTool, JsonObject } from '@sluice-mcp/wire'
import * as z from 'zod'
import { asksForFile, isWebPageTool, webPageFieldsOf } from './web-page-tools.js'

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

export interface Rule extends TrimRule {
  /** A result that would lose less of its tokens is left as it is. */
  minSavedShare?: number
}

/** Reading back one dropped link costs a turn, which a page with few links does not pay for. */
const MIN_SAVED_SHARE = 0.1

export interface Policy {
  trim?: TrimRules
  /** `false` turns off Markdown stripping, whichever rule asks for it. */
  stripMarkdown: boolean
  /** The name that the upstream reports in `serverInfo`. */
  serverName?: string
  /** The call's arguments. */
  args?: JsonObject
  /** Unset for an unknown client or a program. */
  client?: ClientTraits
}

const literalLength = (pattern: string): number => pattern.replace(/[*?]/g, '').length

/** The pattern that spells out the most comes last. */
const matchingRules = (trim: TrimRules, tool: ToolRef): (TrimRule | undefined)[] =>
  Object.keys(trim)
    .filter((pattern) => matchesTool(pattern, tool))
    .sort((a, b) => literalLength(a) - literalLength(b))
    .map((pattern) => trim[pattern])

const configuredRule = ({ server, definition: { name } }: CatalogTool, trim: TrimRules = {}): TrimRule =>
  Object.assign({}, ...matchingRules(trim, { server, name }))

function builtInRule({ server, definition: { name } }: CatalogTool, { serverName, args, client }: Policy): Rule {
  if (!isWebPageTool(name, server, serverName) || asksForFile(args ?? {})) return {}
  // A program may parse the JSON, and count on the pages in it.
  if (!client || client.readsResultsWithCode) return { markdown: 'auto' }
  return { markdown: 'auto', fields: webPageFieldsOf(name), minSavedShare: MIN_SAVED_SHARE }
}

/** Merges the built-in rule and every rule that matches. */
export function ruleFor(tool: CatalogTool, policy: Policy): Rule | undefined {
  const configured = configuredRule(tool, policy.trim)
  const rule = { ...builtInRule(tool, policy), ...configured }
  if (configured.markdown) rule.minSavedShare = 0
  if (!policy.stripMarkdown) rule.markdown = false
  return rule.markdown || rule.json ? rule : undefined
}

export const allowsCompaction = (tool: CatalogTool, { trim }: Policy): boolean =>
  configuredRule(tool, trim).json !== false
