import { unescape as decode } from 'node:querystring'
import type { Expander } from './expand.js'
import { type ServerEntry, urlOf } from './server-entry.js'

const OAUTH_TEXTS = [
  'clientId',
  'clientSecret',
  'clientMetadataUrl',
  'redirectUri',
  'issuer',
  'authServerMetadataUrl',
  'authorizationUrl',
  'tokenUrl',
] as const

export type OAuthSettings = Partial<Record<(typeof OAUTH_TEXTS)[number] | 'scope', string>>

export interface RemoteLaunch {
  /** `auto` tries Streamable HTTP, then SSE. */
  type: 'http' | 'sse' | 'auto'
  /** Without credentials: those are in `headers`. */
  url: string
  /** Their names are in lower case. */
  headers: Record<string, string>
  oauth: OAuthSettings
}

export const HEADER_NAME = /^[\w!#$%&'*+.^`|~-]+$/

/** Throws the reason why the entry cannot be used. No reason shows a value, since any may be a secret. */
export function remoteLaunch(type: RemoteLaunch['type'], entry: ServerEntry, expand: Expander['expand']): RemoteLaunch {
  const address = expand(urlOf(entry) ?? '').trim()
  const headers = Object.entries(entry.headers ?? {}).map(([name, value]) => checkHeader(name, expand(value)))
  if (!/^https?:\/\//i.test(address) || !URL.canParse(address)) {
    throw new Error('its "url" is not an http or https address')
  }
  const url = new URL(address)
  const credentials = Buffer.from(`${decode(url.username)}:${decode(url.password)}`).toString('base64')
  const basic = url.username || url.password ? { authorization: `Basic ${credentials}` } : undefined
  Object.assign(url, { username: '', password: '', hash: '' })
  return {
    type,
    url: url.href,
    headers: { ...basic, ...Object.fromEntries(headers) },
    oauth: oauthSettings(entry, expand),
  }
}

function checkHeader(name: string, given: string): [string, string] {
  // A token that was read from a file often ends in a line break.
  const value = given.trim()
  const header = `its header ${JSON.stringify(name.replace(/(?<=[:\s]).+/s, '…'))}`
  if (!HEADER_NAME.test(name.trim())) throw new Error(`${header} has a name that HTTP does not allow`)
  if (/[\r\n]/.test(value)) throw new Error(`${header} has a line break in its value`)
  const odd = /[^\t\x20-\x7e\xa0-\xff]/u.exec(value)?.[0].codePointAt(0)?.toString(16).toUpperCase()
  if (odd) throw new Error(`${header} has a character that HTTP does not allow (U+${odd.padStart(4, '0')})`)
  return [name.trim().toLowerCase(), value]
}

function oauthSettings({ oauth }: ServerEntry, expand: Expander['expand']): OAuthSettings {
  if (typeof oauth !== 'object') return {}
  const texts = OAUTH_TEXTS.flatMap((key) => (oauth[key] ? [[key, expand(oauth[key]).trim()]] : []))
  return {
    ...(oauth.callbackPort && { redirectUri: `http://localhost:${oauth.callbackPort}/callback` }),
    ...(oauth.scopes && { scope: expand([oauth.scopes].flat().join(' ')) }),
    ...Object.fromEntries(texts.filter(([, value]) => value !== '')),
  }
}
