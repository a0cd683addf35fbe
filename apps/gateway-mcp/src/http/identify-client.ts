import { hash, randomUUID } from 'node:crypto'
import type { IncomingMessage } from 'node:http'
import type { WireMessage } from '@sluice-mcp/wire'
import type { Caller, CallerOptions } from '../caller.js'
import { GatewayError } from '../error.js'
import type { Gateway } from '../gateway.js'
import { clientIn, generationOf } from '../serve/envelope.js'
import { narrowedCaller, scopeInUrl } from './url-scope.js'

export interface HttpService {
  gateway: Gateway
  token: string | undefined
  /** What holds for every client. */
  shared: CallerOptions | undefined
}

export const headerOf = ({ headers }: IncomingMessage, name: string): string | undefined => headers[name]?.toString()

/**
 * Who is asking, from `initialize` or a 2026-07-28 request. A session is one client. A 2026-07-28 request does not say
 * whose it is, so each counts as another client, and only its random id keeps a stored result from a namesake.
 * With a `Sluice-Client` header, requests and sessions that give the same value are one client, on any replica.
 */
export async function identifyClient(
  { gateway, token, shared = {} }: HttpService,
  request: IncomingMessage,
  message: WireMessage,
  hasSession: boolean,
): Promise<{ caller: Caller; client: string }> {
  const { name, capabilities } = clientIn(message)
  const scope = scopeInUrl(request.url ?? '')
  if (scope && shared.scope) throw new GatewayError('BAD_USAGE', 'This scope is fixed: take the query off the URL.')
  const declared = headerOf(request, 'sluice-client') || undefined
  const client = declared ?? randomUUID()
  const identity = (declared ?? hasSession) ? { client } : { name }
  const options = {
    capabilities,
    // Whoever fixes the capabilities wants every client on the same servers.
    generation: shared.capabilities ? undefined : generationOf(message),
    sharesLocalServers: true,
    clientName: name,
    owner: hash('sha256', JSON.stringify([token, scope, identity])),
    ...shared,
  }
  return { client, caller: scope ? await narrowedCaller(gateway, options, scope) : gateway.caller(options) }
}
