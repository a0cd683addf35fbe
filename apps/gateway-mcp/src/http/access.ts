import { hash, timingSafeEqual } from 'node:crypto'
import type { IncomingMessage } from 'node:http'
import { isIPv6 } from 'node:net'
import { localhostAllowedHostnames, validateHostHeader, validateOriginHeader } from '@modelcontextprotocol/server'
import { GatewayError } from '../error.js'
import type { Refusal } from './reply.js'

export const inUrl = (host: string): string => (isIPv6(host) ? `[${host}]` : host)

// Digests have one length, so the comparison tells nothing of the token's.
const digest = (token: string): Buffer => hash('sha256', token, 'buffer')

/** Who may speak to the gateway: the holder of the token, under a known name, and no foreign web page. */
export class Access {
  readonly #token: Buffer | undefined
  readonly #hosts: string[]

  constructor(token: string | undefined, hosts: string[]) {
    if (token !== undefined && !/^[!-~]+$/.test(token))
      throw new GatewayError('BAD_USAGE', 'The token must be ASCII text without spaces.')
    this.#token = token === undefined ? undefined : digest(token)
    this.#hosts = [...localhostAllowedHostnames(), ...hosts.map(hostnameOf)]
  }

  refusalOf({ headers, socket }: IncomingMessage): Refusal | undefined {
    // DNS rebinding needs a name, so the address that the client dialled is safe.
    const dialled = inUrl(socket.localAddress?.replace(/^::ffff:/, '') ?? '')
    const host = validateHostHeader(headers.host, [...this.#hosts, dialled])
    const checked = host.ok ? validateOriginHeader(headers.origin, this.#hosts) : host
    if (!checked.ok) return { status: 403, message: `${checked.message}. --allow-host NAME admits a name.` }

    if (!this.#token) return undefined
    const given = /^Bearer +(\S+)$/i.exec(headers.authorization ?? '')?.[1]
    if (given !== undefined && timingSafeEqual(digest(given), this.#token)) return undefined
    return {
      status: 401,
      message: given === undefined ? 'Send the header "Authorization: Bearer TOKEN".' : 'The token is wrong.',
      headers: { 'www-authenticate': given === undefined ? 'Bearer' : 'Bearer error="invalid_token"' },
    }
  }
}

/** People also write a port, or the whole URL. */
function hostnameOf(name: string): string {
  const url = name.includes('://') ? name : `http://${inUrl(name)}`
  if (URL.canParse(url) && !name.includes('*')) return new URL(url).hostname
  throw new GatewayError('BAD_USAGE', `"${name}" is not a host name. Give one such as mcp.example.com.`)
}
