import type { LogEntry } from '@sluice-mcp/call-log'
import { CatalogError } from '@sluice-mcp/catalog'
import type { CallRecord } from '../call/hooks.js'
import { GatewayError } from '../error.js'

export function outcomeOf({ result, error, sent }: CallRecord, cancelled: boolean): Pick<LogEntry, 'outcome' | 'code'> {
  if (result) return { outcome: result.isError ? 'error' : 'ok' }
  const code = error instanceof CatalogError || error instanceof GatewayError ? error.code : undefined
  if (cancelled) return { outcome: 'cancelled' }
  // The caller is told that a denied tool is unknown. The user may know better.
  if (error instanceof CatalogError && error.hidden) return { outcome: 'refused', code: 'NOT_ALLOWED' }
  if (code === 'UPSTREAM_ERROR') return { outcome: 'error', code }
  return { outcome: code === 'UNREACHABLE' || (sent && code !== 'UNKNOWN_TOOL') ? 'failed' : 'refused', code }
}
