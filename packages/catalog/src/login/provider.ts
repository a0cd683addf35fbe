import {
  type FetchLike,
  type OAuthClientInformationMixed,
  type OAuthClientProvider,
  type OAuthDiscoveryState,
  type OAuthTokens,
  specTypeSchemas,
} from '@modelcontextprotocol/client'
import type { OAuthSettings } from '../config/remote-launch.js'
import type { Callback } from './callback.js'

/** What the SDK finds out during one login. Nothing is stored until the login has succeeded. */
export interface Progress {
  discovery?: OAuthDiscoveryState
  client?: OAuthClientInformationMixed
  resource?: string
  verifier?: string
  authorizationUrl?: URL
  tokens?: OAuthTokens
}

export function createProvider(settings: OAuthSettings, callback: Callback, progress: Progress): OAuthClientProvider {
  const { clientId, clientSecret, clientMetadataUrl, issuer } = settings
  if (clientId !== undefined) progress.client = { client_id: clientId, client_secret: clientSecret, ...{ issuer } }
  const keep =
    <Key extends keyof Progress>(key: Key) =>
    (value: Progress[Key]): void => {
      progress[key] = value
    }
  return {
    redirectUrl: callback.redirectUri,
    clientMetadataUrl,
    clientMetadata: {
      client_name: 'Sluice',
      redirect_uris: [callback.redirectUri],
      grant_types: ['authorization_code', 'refresh_token'],
      response_types: ['code'],
      token_endpoint_auth_method: 'none',
    },
    // Its warnings quote what the authorization server sent.
    sdkLogger: {},
    state: () => callback.state,
    clientInformation: () => progress.client,
    // Without it, the SDK refuses to take a registered client to another issuer than the entry names.
    saveClientInformation: clientId === undefined ? keep('client') : undefined,
    discoveryState: () => progress.discovery,
    saveDiscoveryState: keep('discovery'),
    saveResourceUrl: keep('resource'),
    codeVerifier: () => progress.verifier ?? '',
    saveCodeVerifier: keep('verifier'),
    redirectToAuthorization: keep('authorizationUrl'),
    tokens: () => undefined,
    saveTokens: keep('tokens'),
  }
}

/** The authorization server, where the entry names it and so overrides discovery. */
export async function configuredServer(
  { authServerMetadataUrl, authorizationUrl, tokenUrl, issuer }: OAuthSettings,
  fetchFn: FetchLike,
): Promise<OAuthDiscoveryState | undefined> {
  if (authServerMetadataUrl !== undefined) {
    const response = await fetchFn(authServerMetadataUrl)
    const metadata = specTypeSchemas.OAuthMetadata['~standard'].validate(await response.json().catch(() => undefined))
    if (metadata.issues) throw new Error(`its "authServerMetadataUrl" gave no metadata (HTTP ${response.status})`)
    return { authorizationServerUrl: metadata.value.issuer, authorizationServerMetadata: metadata.value }
  }
  if (authorizationUrl === undefined || tokenUrl === undefined) return undefined
  const authorizationServerUrl = issuer ?? new URL(authorizationUrl).origin
  const endpoints = { authorization_endpoint: authorizationUrl, token_endpoint: tokenUrl }
  return {
    authorizationServerUrl,
    authorizationServerMetadata: { issuer: authorizationServerUrl, ...endpoints, response_types_supported: ['code'] },
  }
}
