import { roundUsd } from '@sluice-mcp/claude-process'
import { ControllerError } from '../error.js'
import type { SessionLimits, SessionRecord } from '../state/session-records.js'

/**
 * The limits of a new process. One that resumes or forks a session keeps that session's: refused tools add up, and
 * the other limits hold unless the call names new ones.
 */
export function limitsFor(given: SessionLimits, earlier: SessionRecord | undefined): SessionLimits {
  const refused = [...new Set([...(earlier?.limits.disallowedTools ?? []), ...(given.disallowedTools ?? [])])]
  return {
    disallowedTools: refused.length > 0 ? refused : undefined,
    maxTurns: given.maxTurns ?? earlier?.limits.maxTurns,
    maxBudgetUsd: given.maxBudgetUsd ?? (earlier && budgetLeft(earlier)),
    permissionMode: given.permissionMode ?? earlier?.limits.permissionMode,
  }
}

function budgetLeft({ limits: { maxBudgetUsd }, costUsd }: SessionRecord): number | undefined {
  if (maxBudgetUsd === undefined) return undefined
  const leftUsd = roundUsd(maxBudgetUsd - costUsd)
  if (leftUsd > 0) return leftUsd
  throw new ControllerError(
    'LIMIT',
    `This session has spent its budget of $${maxBudgetUsd}. Give a new maxBudgetUsd to go on.`,
  )
}
