import { type FetchLike, OAuthError, refreshAuthorization } from '@modelcontextprotocol/client'
import { messageOf } from '@sluice-mcp/wire'
import { CatalogError } from '../../error.js'
import type { RemoteServer } from '../../resolved-server.js'
import { currentLogin, tokensOf } from './current-login.js'
import { whileLocked } from './lock.js'
import { type Login, writeLogin } from './login-file.js'
import { withFetch } from './oauth-fetch.js'

const PASSING = ['server_error', 'temporarily_unavailable', 'too_many_requests']
const FINAL = ['invalid_grant', 'invalid_client', 'unauthorized_client']

/**
 * Gives an access token other than `stale`, or nothing if the login is over. A rotating refresh token works once, and
 * a second use may revoke the login, so one process refreshes while the others wait and then take its result.
 */
export function refresh(server: RemoteServer, stale: string): Promise<string | undefined> {
  return whileLocked(server.login.path, () => refreshLocked(server, stale)).catch((error: unknown) => {
    throw new CatalogError('UNREACHABLE', `its login could not be renewed just now: ${messageOf(error)}`)
  })
}

async function refreshLocked(server: RemoteServer, stale: string): Promise<string | undefined> {
  const login = currentLogin(server)
  if (login?.tokens.access !== stale) return login?.tokens.access
  const { authorizationServerUrl, metadata, resource, tokens } = login
  const clientInformation = clientOf(login, server)
  const refreshToken = tokens.refresh
  if (refreshToken === undefined) return undefined
  try {
    const granted = await withFetch(server, (fetchFn) =>
      refreshAuthorization(authorizationServerUrl, {
        metadata,
        clientInformation,
        refreshToken,
        resource,
        fetchFn: failingInOutage(fetchFn),
      }),
    )
    await writeLogin(server.login.path, { ...login, tokens: tokensOf(granted) })
    server.masks.learn(granted.access_token)
    return granted.access_token
  } catch (error) {
    if (!(error instanceof OAuthError) || PASSING.includes(error.code)) throw error
    if (FINAL.includes(error.code)) await writeLogin(server.login.path, { ...login, tokens: { access: stale } })
    return undefined
  }
}

/** The entry's secret may have been replaced since the login. */
function clientOf({ client }: Login, { launch: { oauth } }: RemoteServer): Login['client'] {
  const hasSecret = oauth.clientId === client.client_id && oauth.clientSecret !== undefined
  return hasSecret ? { ...client, client_secret: oauth.clientSecret } : client
}

/** Such a status says nothing about the login, whatever word its body has for the error. */
function failingInOutage(fetchFn: FetchLike): FetchLike {
  return async (address, request) => {
    const response = await fetchFn(address, request)
    if (response.status < 500 && response.status !== 429) return response
    throw new Error(`HTTP ${response.status}: ${await response.text()}`)
  }
}
