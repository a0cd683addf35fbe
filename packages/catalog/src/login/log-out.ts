import { existsSync } from 'node:fs'
import { rm } from 'node:fs/promises'
import { assertSecureTokenEndpoint, type FetchLike, selectClientAuthMethod } from '@modelcontextprotocol/client'
import { whileLocked } from '../remote/oauth/lock.js'
import { type Login, readLogin } from '../remote/oauth/login-file.js'
import { withFetch } from '../remote/oauth/oauth-fetch.js'
import type { RemoteServer } from '../resolved-server.js'

/** Removes the login, and asks its issuer to revoke it. Says whether there was one. */
export async function logOut(server: RemoteServer): Promise<boolean> {
  const { path } = server.login
  if (!existsSync(path)) return false
  // Under the lock, so that a refresh under way does not write it back.
  const login = await whileLocked(path, async () => {
    const found = readLogin(path)
    await rm(path, { force: true })
    return found
  })
  if (login) await withFetch(server, (fetchFn) => revoke(login, fetchFn)).catch(() => {})
  return true
}

/** RFC 7009. */
async function revoke({ metadata, client, tokens }: Login, fetchFn: FetchLike): Promise<void> {
  if (!metadata || !('revocation_endpoint' in metadata) || !metadata.revocation_endpoint) return
  const { client_id, client_secret } = client
  const method = selectClientAuthMethod(client, metadata.token_endpoint_auth_methods_supported ?? [])
  const headers = new Headers({ 'content-type': 'application/x-www-form-urlencoded' })
  const body = new URLSearchParams({ token: tokens.refresh ?? tokens.access })
  if (method === 'client_secret_basic') headers.set('authorization', `Basic ${btoa(`${client_id}:${client_secret}`)}`)
  else body.set('client_id', client_id)
  if (method === 'client_secret_post') body.set('client_secret', client_secret ?? '')
  await fetchFn(assertSecureTokenEndpoint(String(metadata.revocation_endpoint)), { method: 'POST', headers, body })
}
