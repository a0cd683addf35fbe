import { randomUUID } from 'node:crypto'
import { stripVTControlCharacters } from 'node:util'
import {
  auth,
  computeScopeUnion,
  discoverOAuthProtectedResourceMetadata,
  type FetchLike,
  validateAuthorizationResponseIssuer,
} from '@modelcontextprotocol/client'
import { messageOf } from '@sluice-mcp/wire'
import { Connection } from '../connection/connection.js'
import { CatalogError } from '../error.js'
import { answerBehind } from '../remote/answered.js'
import { isLoopback } from '../remote/network.js'
import { readChallenge } from '../remote/oauth/challenge.js'
import { currentLogin, tokensOf } from '../remote/oauth/current-login.js'
import { whileLocked } from '../remote/oauth/lock.js'
import { type Login, writeLogin } from '../remote/oauth/login-file.js'
import { withFetch } from '../remote/oauth/oauth-fetch.js'
import { type RemoteServer, startTimeoutOf } from '../resolved-server.js'
import { endsWithin, untilAborted } from '../waiting.js'
import { type Callback, listenForCallback } from './callback.js'
import { configuredServer, createProvider, type Progress } from './provider.js'

const WAIT_MINUTES = 10

export interface LoginOptions {
  /** Takes the user to this address. */
  visit(url: string): unknown
  /** Asked for on top of the usual scopes and those of the present login. */
  scopes?: string[]
  signal?: AbortSignal
}

/** The authorization code flow, with PKCE. A login that fails leaves the present one as it is. */
export async function logIn(server: RemoteServer, options: LoginOptions): Promise<void> {
  const { name, launch, login: slot, masks } = server
  if ('authorization' in launch.headers) {
    throw new CatalogError('BAD_CONFIG', `Server ${name} has credentials in its entry. Remove them to use a login.`)
  }
  let callback: Callback | undefined
  try {
    const listening = await listenForCallback(launch.oauth.redirectUri)
    callback = listening
    const login = await withFetch(server, (fetchFn) =>
      untilAborted(authorize(server, listening, fetchFn, options), options.signal),
    )
    await whileLocked(slot.path, () => writeLogin(slot.path, login))
  } catch (error) {
    const reason = stripVTControlCharacters(masks.message(messageOf(error))).slice(0, 1000)
    throw new CatalogError('UNREACHABLE', `The login to ${name} failed: ${reason.replace(/\.$/, '')}.`)
  } finally {
    callback?.close()
  }
}

async function authorize(
  server: RemoteServer,
  callback: Callback,
  fetchFn: FetchLike,
  { visit, scopes = [], signal }: LoginOptions,
): Promise<Login> {
  const { url: serverUrl, oauth } = server.launch
  const refusal = await refusalOfGuest(server)
  const challenge = answerBehind(refusal)?.challenge
  const { resourceMetadataUrl, scope: challenged } = readChallenge(challenge)
  let scope = oauth.scope ?? challenged
  if (scopes.length > 0) {
    // The SDK takes the advertised ones only if it is given none.
    scope ??= await advertisedScope(serverUrl, resourceMetadataUrl, fetchFn)
    scope = computeScopeUnion(scope, currentLogin(server)?.scope, ...scopes)
  }
  const progress: Progress = { discovery: await configuredServer(oauth, fetchFn) }
  const provider = createProvider(oauth, callback, progress)

  await auth(provider, { serverUrl, resourceMetadataUrl, scope, fetchFn }).catch((error: unknown) => {
    if (!progress.discovery || progress.client || !/registration/i.test(messageOf(error))) throw error
    if (challenge === undefined) throw refusal ?? new Error('the server neither asks for one nor offers one')
    throw new Error(`it did not register Sluice as a client, so its entry needs "oauth.clientId". ${messageOf(error)}`)
  })
  const page = progress.authorizationUrl as URL
  // The server chooses it, and the system would open any scheme.
  if (page.protocol !== 'https:' && !(page.protocol === 'http:' && isLoopback(page))) {
    throw new Error('its login page is not an https address')
  }
  await visit(page.href)
  const received = untilAborted(callback.received, signal)
  if (!(await endsWithin(received, WAIT_MINUTES * 60_000))) throw new Error(`it took over ${WAIT_MINUTES} minutes`)
  const { code, iss, error = 'no code', error_description: detail } = Object.fromEntries(await received)
  // Nothing in an answer from another issuer may be shown, its error included (RFC 9207).
  const metadata = progress.discovery?.authorizationServerMetadata
  const issParameterSupported = metadata?.authorization_response_iss_parameter_supported === true
  validateAuthorizationResponseIssuer({ iss, expectedIssuer: metadata?.issuer, issParameterSupported })
  if (!code) throw new Error(`the authorization server answered ${error}${detail ? ` (${detail})` : ''}`)
  for (const secret of [code, progress.client?.client_secret]) server.masks.learn(secret ?? '')
  await auth(provider, { serverUrl, authorizationCode: code, iss, scope, fetchFn })

  const { tokens, client, discovery, resource } = progress as Required<Progress>
  return {
    id: randomUUID(),
    tokens: tokensOf(tokens),
    scope: tokens.scope ?? page.searchParams.get('scope') ?? undefined,
    authorizationServerUrl: discovery.authorizationServerUrl,
    metadata: discovery.authorizationServerMetadata,
    client,
    resource,
  }
}

async function advertisedScope(
  url: string,
  resourceMetadataUrl: URL | undefined,
  fetchFn: FetchLike,
): Promise<string | undefined> {
  const metadata = await discoverOAuthProtectedResourceMetadata(url, { resourceMetadataUrl }, fetchFn).catch(
    () => undefined,
  )
  return metadata?.scopes_supported?.join(' ')
}

/** Why a request without a login fails, if it does. A challenge in that names the authorization server and the scopes. */
async function refusalOfGuest(server: RemoteServer): Promise<unknown> {
  const loggedOut = { ...server, login: { ...server.login, id: undefined } }
  const ignoring = { request: async () => ({}), notification() {} }
  try {
    const connection = await Connection.open(
      loggedOut,
      undefined,
      ignoring,
      AbortSignal.timeout(startTimeoutOf(server)),
    )
    await connection.list('tools').finally(() => connection.close())
    return undefined
  } catch (error) {
    return error
  }
}
