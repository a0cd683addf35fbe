import type { OAuthTokens } from '@modelcontextprotocol/client'
import type { RemoteServer } from '../../resolved-server.js'
import { type Login, readLogin, type Tokens } from './login-file.js'

const MARGIN_S = 60

/** The login that this server was set up with, if it still stands. A later one may be another account's. */
export function currentLogin({ login: slot, launch, masks }: RemoteServer): Login | undefined {
  if (slot.id === undefined || 'authorization' in launch.headers) return undefined
  const login = readLogin(slot.path)
  if (login?.id !== slot.id) return undefined
  for (const secret of [login.tokens.access, login.tokens.refresh, login.client.client_secret])
    masks.learn(secret ?? '')
  return login
}

export function tokensOf({ access_token, refresh_token, expires_in: seconds }: OAuthTokens): Tokens {
  const renewAt = seconds ? Date.now() + (seconds - Math.min(MARGIN_S, seconds / 2)) * 1000 : undefined
  return { access: access_token, refresh: refresh_token, renewAt }
}
