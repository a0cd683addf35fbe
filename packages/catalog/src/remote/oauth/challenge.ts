import { extractWWWAuthenticateParams } from '@modelcontextprotocol/client'
import { CatalogError } from '../../error.js'
import type { RemoteServer } from '../../resolved-server.js'

const PLAIN_WORD = /^[\w@+=:,./-]+$/

/** What a `WWW-Authenticate` header asks for. */
export const readChallenge = (challenge = ''): { scope?: string; resourceMetadataUrl?: URL } =>
  extractWWWAuthenticateParams({ headers: new Map([['WWW-Authenticate', challenge]]) } as unknown as Response)

/** Says what to do about a 401, or a 403 for a missing scope. */
export function loginNeeded(
  server: RemoteServer,
  cause: { status: number; challenge: string },
  detail: string,
): CatalogError {
  const { name, launch, login, configPath } = server
  const error = (message: string): CatalogError => new CatalogError('UNREACHABLE', message, { cause })
  if ('authorization' in launch.headers)
    return error(`it refused the credentials in its entry (HTTP ${cause.status})${detail}`)
  // The server chooses these words, and they go into a command.
  const scopes =
    readChallenge(cause.challenge)
      .scope?.split(' ')
      .filter((scope) => PLAIN_WORD.test(scope)) ?? []
  const command = [
    ...['sluice', 'login', name],
    ...(cause.status === 403 && scopes.length > 0 ? ['--scope', scopes.join()] : []),
    ...(configPath ? ['--config', configPath] : []),
  ]
  const loggedOut = login.id === undefined ? 'it needs a login' : 'its login has expired'
  const state = cause.status === 403 ? 'it needs a login with more permissions' : loggedOut
  const otherwise = login.id === undefined && Object.keys(launch.headers).length > 0 ? ', or check its "headers"' : ''
  return error(`${state}. Run \`${command.map(quote).join(' ')}\`${otherwise}`)
}

function quote(word: string): string {
  if (PLAIN_WORD.test(word)) return word
  return process.platform === 'win32' ? `"${word}"` : `'${word.replaceAll("'", `'\\''`)}'`
}
