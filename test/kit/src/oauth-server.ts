import { hash, randomUUID } from 'node:crypto'
import type { ServerResponse } from 'node:http'
import { text } from 'node:stream/consumers'
import { type LoopbackServer, listenOnLoopback } from './loopback-server.js'
import type { SeenRequest } from './remote-server.js'

interface Grant {
  account: string
  scope: string
  revoked?: boolean
}

export interface OAuthServer extends LoopbackServer {
  /** Who logs in next. Without one, the login is denied. */
  account: string | undefined
  lifetimeS: number
  /** The token endpoint answers 503, or with this error. */
  down: boolean | { status: number; error: string }
  /** Every request, with its query or form. */
  requests: { path: string; params: Record<string, string>; headers: SeenRequest['headers'] }[]
  /** Clear it, and they have expired. */
  accessTokens: Map<string, Grant>
  /** Every token ever issued. */
  issued: string[]
  grants: Grant[]
  grantOf(request: SeenRequest): Grant | undefined
  /** An `intercept` for a remote server that this server protects. */
  guard(request: SeenRequest, response: ServerResponse): unknown
}

const json = (response: ServerResponse, status: number, body: object): unknown =>
  response.writeHead(status, { 'content-type': 'application/json' }).end(JSON.stringify(body))

/** A strict authorization server: it requires PKCE, and a refresh token that is used twice revokes its login. */
export async function startOAuthServer(only?: { clientId: string; clientSecret: string }): Promise<OAuthServer> {
  const codes = new Map<unknown, { grant: Grant; challenge: unknown; redirect: unknown }>()
  const refreshTokens = new Map<unknown, { grant: Grant; spent?: boolean }>()

  function redeem(params: Record<string, string>): Grant | undefined {
    const code = codes.get(params.code)
    codes.delete(params.code)
    const proven = code?.challenge === hash('sha256', params.code_verifier ?? '', 'base64url')
    if (code) return proven && code.redirect === params.redirect_uri ? code.grant : undefined
    const refresh = refreshTokens.get(params.refresh_token)
    if (!refresh) return undefined
    refresh.grant.revoked ||= refresh.spent
    refresh.spent = true
    return refresh.grant.revoked ? undefined : refresh.grant
  }

  function issue(grant: Grant): object {
    const [access_token, refresh_token] = [`access-${randomUUID()}`, `refresh-${randomUUID()}`]
    self.accessTokens.set(access_token, grant)
    refreshTokens.set(refresh_token, { grant })
    self.issued.push(access_token, refresh_token)
    return { access_token, refresh_token, token_type: 'Bearer', expires_in: self.lifetimeS }
  }

  function authorize({
    redirect_uri: redirect = '',
    code_challenge: challenge,
    state = '',
    scope = '',
  }: Record<string, string>): string {
    if (self.account === undefined) return `${redirect}?${new URLSearchParams({ state, error: 'access_denied' })}`
    const [code, grant] = [randomUUID(), { account: self.account, scope }]
    self.grants.push(grant)
    codes.set(code, { grant, challenge, redirect })
    return `${redirect}?${new URLSearchParams({ state, code })}`
  }

  const listening = await listenOnLoopback(async (request, response) => {
    const { origin } = self
    const { pathname: path, search } = new URL(request.url ?? '', origin)
    const body = await text(request)
    const params = body[0] === '{' ? JSON.parse(body) : Object.fromEntries(new URLSearchParams(body || search))
    self.requests.push({ path, params, headers: request.headers })
    if (path === '/register') return json(response, 201, { ...params, client_id: randomUUID() })
    if (path === '/authorize') return response.writeHead(302, { location: authorize(params) }).end()
    if (path === '/revoke') {
      Object.assign(refreshTokens.get(params.token)?.grant ?? {}, { revoked: true })
      return response.end()
    }
    if (path === '/token') {
      if (typeof self.down === 'object') return json(response, self.down.status, { error: self.down.error })
      if (self.down) return response.writeHead(503).end(`Could not handle ${body}`)
      if (only && request.headers.authorization !== `Basic ${btoa(`${only.clientId}:${only.clientSecret}`)}`) {
        return json(response, 401, { error: 'invalid_client' })
      }
      const grant = redeem(params)
      return grant ? json(response, 200, issue(grant)) : json(response, 400, { error: 'invalid_grant' })
    }
    return json(response, 200, {
      issuer: origin,
      authorization_endpoint: `${origin}/authorize`,
      token_endpoint: `${origin}/token`,
      revocation_endpoint: `${origin}/revoke`,
      registration_endpoint: only ? undefined : `${origin}/register`,
      response_types_supported: ['code'],
      code_challenge_methods_supported: ['S256'],
    })
  })

  const self: OAuthServer = {
    ...listening,
    ...{ account: 'ada', lifetimeS: 3600, down: false, requests: [], accessTokens: new Map(), issued: [], grants: [] },
    grantOf({ headers }) {
      const grant = self.accessTokens.get(headers.authorization?.replace('Bearer ', '') ?? '')
      return grant?.revoked ? undefined : grant
    },
    guard(request, response) {
      const origin = `http://${request.headers.host}`
      if (request.url === '/resource') {
        return json(response, 200, { resource: `${origin}/mcp`, authorization_servers: [self.origin] })
      }
      const challenge = `Bearer resource_metadata="${origin}/resource", scope="read"`
      return !self.grantOf(request) && response.writeHead(401, { 'www-authenticate': challenge }).end()
    },
  }
  return self
}
