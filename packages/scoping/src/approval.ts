import { readDenial, readGrant } from '@sluice-mcp/tool-patterns'
import type { ScopeRules, ToolRef } from './rules.js'
import { validate } from './validate.js'

/** A tool, with what its server says of it. */
export interface MarkedTool extends ToolRef {
  /** Only `false` counts as a mark: a tool that says nothing may destroy. */
  destructive?: boolean | undefined
  /** The user must confirm each call, whatever the client's rules allow. */
  requiresUser?: boolean
  /** Its result is shown in an MCP App. */
  hasView?: boolean
}

export interface ClientAbilities {
  /** It can put a question to its user. */
  canBeAsked: boolean
  showsApps?: boolean
}

export type ApprovalDecision = { reason: string } & (
  | { action: 'run'; by: 'rule' | 'mark' | 'client' }
  /** With `mayRemember`, the user can approve the tool for good. */
  | { action: 'ask'; mayRemember: boolean }
  /** Only the client can do it justice, so it must be listed and called under its own name. */
  | { action: 'list' }
  | { action: 'refuse' }
)

/** For a call that a client cannot tell from others, since it goes through a tool such as `call_tool`. */
export type ApprovalPolicy = (tool: MarkedTool, client: ClientAbilities) => ApprovalDecision

export function createApprovalPolicy(rules: ScopeRules): ApprovalPolicy {
  validate(rules, {})
  const { servers, deny = [], ask = [], allow = [], reads = [] } = rules
  const lists = {
    deny: deny.map((typed) => readDenial(typed, servers)),
    ask: ask.map((typed) => readDenial(typed, servers)),
    allow: allow.map((typed) => readGrant(typed, servers)),
    reads: reads.map((typed) => readGrant(typed, servers)),
  }

  function ruleIn(list: keyof typeof lists, tool: ToolRef): string | undefined {
    const rule = lists[list].find(({ matches }) => matches(tool))
    return rule && `under "${rule.typed}" in ${list}`
  }

  return (tool, { canBeAsked, showsApps }) => {
    const denial = ruleIn('deny', tool)
    if (denial) return { action: 'refuse', reason: denial }
    if (tool.requiresUser) return { action: 'list', reason: 'marked as needing the user' }
    if (tool.hasView && showsApps) return { action: 'list', reason: 'shown in an MCP App' }

    const asking = ruleIn('ask', tool)
    if (asking && canBeAsked) return { action: 'ask', mayRemember: false, reason: asking }
    if (asking) return { action: 'list', reason: asking }

    const allowing = ruleIn('allow', tool) ?? ruleIn('reads', tool)
    if (allowing) return { action: 'run', by: 'rule', reason: allowing }
    if (tool.readOnly) return { action: 'run', by: 'mark', reason: 'marked read-only' }
    if (tool.destructive === false) return { action: 'run', by: 'mark', reason: 'marked not destructive' }

    if (!canBeAsked) return { action: 'run', by: 'client', reason: "left to the client's own prompt" }
    return { action: 'ask', mayRemember: true, reason: tool.destructive ? 'marked destructive' : 'not marked as safe' }
  }
}
