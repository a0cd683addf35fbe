import { OAuthError, refreshAuthorization } from '@modelcontextprotocol/client'
import { messageOf } from '@sluice-mcp/wire'
import { CatalogError } from '../../error.js'
import type { RemoteServer } from '../../resolved-server.js'
import { currentLogin, tokensOf } from './current-login.js'
import { whileLocked } from './lock.js'
import { writeLogin } from './login-file.js'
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
  const { authorizationServerUrl, metadata, client: clientInformation, resource, tokens } = login
  const refreshToken = tokens.refresh
  if (refreshToken === undefined) return undefined
  try {
    const granted = await withFetch(server, (fetchFn) =>
      refreshAuthorization(authorizationServerUrl, { metadata, clientInformation, refreshToken, resource, fetchFn }),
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
