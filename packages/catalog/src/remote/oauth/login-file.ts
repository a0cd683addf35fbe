import { hash } from 'node:crypto'
import { existsSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import type { AuthorizationServerMetadata, OAuthClientInformationMixed } from '@modelcontextprotocol/client'
import { writePrivateFile } from '@sluice-mcp/user-files'
import type { LoginSlot } from '../../resolved-server.js'

const FORMAT = 1

export interface Tokens {
  access: string
  refresh?: string
  /** When to get a new access token, a little before it expires. */
  renewAt?: number
}

export interface Login {
  /** New with each login, and kept through refreshes. It stands for the account. */
  id: string
  tokens: Tokens
  scope?: string
  /** Who issued the tokens. The refresh token goes there, whatever the server says later. */
  authorizationServerUrl: string
  metadata?: AuthorizationServerMetadata
  client: OAuthClientInformationMixed
  resource?: string
}

/** A token serves one URL alone. Two entries with the same URL can be two accounts. */
export function loginSlot(stateFolder: string, server: string, url: string): LoginSlot {
  const path = join(stateFolder, 'logins', `${hash('sha256', JSON.stringify([server, url])).slice(0, 32)}.json`)
  return { path, id: readLogin(path)?.id }
}

/** A file that cannot be used is no login: the user is asked for one, which replaces it. */
export function readLogin(path: string): Login | undefined {
  if (!existsSync(path)) return undefined
  try {
    const { format, ...login } = JSON.parse(readFileSync(path, 'utf8'))
    return format === FORMAT && typeof login.tokens.access === 'string' ? login : undefined
  } catch {
    return undefined
  }
}

export const writeLogin = (path: string, login: Login): Promise<void> =>
  writePrivateFile(path, JSON.stringify({ format: FORMAT, ...login }))
