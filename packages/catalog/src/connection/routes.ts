// The ways to try a server, in order. 2026-07-28 opens with a `server/discover` probe, and a 2025 server may meet that
// with silence, a failing status, a cut connection or its own exit.
import { ProtocolError } from '@modelcontextprotocol/client'
import type { Generation } from '@sluice-mcp/wire'
import { CatalogError } from '../error.js'
import { answerBehind } from '../remote/answered.js'
import { isRemote, type ResolvedServer } from '../resolved-server.js'

const GUESSED_PROBE_MS = 5000
const INITIALIZE_AFTER_PROBE_MS = 10_000
const NOT_HERE = [400, 404, 405]

export interface Route {
  generation: Generation
  /** Nothing says yet that the server speaks this generation. The wait is short, and a failure is not reported. */
  isGuess?: boolean
  isLegacySse?: boolean
}

const LEGACY_SSE: Route = { generation: '2025', isLegacySse: true }

/** The entry's `protocol` comes first, then what worked last time, then the preferred generation. */
export function routesTo(server: ResolvedServer, remembered: Generation | undefined): Route[] {
  const { type } = server.launch
  if (type === 'sse') return [LEGACY_SSE]
  const known = server.entry.protocol ?? remembered
  const sse = type === 'auto' ? [LEGACY_SSE] : []
  if (known === '2026') return [{ generation: '2026' }, { generation: '2025' }, ...sse]
  // A server that was only slow to answer the guess refuses 2025, and then gets all its time.
  const guess: Route[] = !known && server.generation === '2026' ? [{ generation: '2026', isGuess: true }] : []
  return [...guess, { generation: '2025' }, { generation: '2026' }, ...sse]
}

/** A probe that is refused is followed by `initialize` on the same connection, which the probe may have jammed. */
export function timeLimitsOf(route: Route, startTimeout: number): { timeout: number; probeTimeout: number } {
  return {
    timeout: route.generation === '2026' ? Math.min(startTimeout, INITIALIZE_AFTER_PROBE_MS) : startTimeout,
    probeTimeout: route.isGuess ? Math.min(startTimeout / 2, GUESSED_PROBE_MS) : startTimeout,
  }
}

/** A failed probe proves nothing. After `initialize`, only a server that reacted, and wants no login, may take another route. */
export function isWorthAnotherRoute(route: Route, error: unknown): boolean {
  if (route.generation === '2026') return true
  const answer = answerBehind(error)
  if (answer?.status !== undefined) return answer.challenge === undefined
  const { cause } = error as Error
  const wasCutOff = cause instanceof CatalogError && cause.code === 'NO_ANSWER'
  return wasCutOff || cause instanceof ProtocolError
}

/** The error to report when no route worked. "Not here" says less than whatever a route that was there has said. */
export function mostTelling(server: ResolvedServer, errors: CatalogError[]): CatalogError | undefined {
  if (!isRemote(server)) return errors[0]
  const wantsLogin = errors.find((error) => answerBehind(error)?.challenge !== undefined)
  return wantsLogin ?? errors.find((error) => !NOT_HERE.includes(answerBehind(error)?.status ?? 0)) ?? errors[0]
}
