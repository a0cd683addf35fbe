export { didYouMean, hint, nearNames } from '@sluice-mcp/spelling'
export { matchesTool } from '@sluice-mcp/tool-patterns'
export {
  type ApprovalDecision,
  type ApprovalPolicy,
  type ClientAbilities,
  createApprovalPolicy,
  type MarkedTool,
} from './approval.js'
export { checkScope, type Inventory } from './check.js'
export { ScopeError } from './error.js'
export { readScopeRequest, readSwitch, type ScopeFlags, scopeFlags } from './request.js'
export type { Preset, ScopeRequest, ScopeRules, ToolRef } from './rules.js'
export { createScope, type Decision, narrowScope, type Scope } from './scope.js'
