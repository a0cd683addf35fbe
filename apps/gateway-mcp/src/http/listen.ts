import { randomBytes } from 'node:crypto'
import { once } from 'node:events'
import { createServer } from 'node:http'
import type { AddressInfo } from 'node:net'
import { messageOf } from '@sluice-mcp/wire'
import { GatewayError } from '../error.js'
import type { Gateway } from '../gateway.js'
import { Access, inUrl } from './access.js'
import { McpRoute } from './mcp-route.js'
import type { HttpLimits, HttpOptions, HttpServer } from './options.js'
import { Reply } from './reply.js'

const DEFAULT_LIMITS: HttpLimits = { maxBodyBytes: 64 * 2 ** 20, maxSessions: 10_000, sessionIdleMs: 30 * 60_000 }
/** Longer than load balancers keep an idle connection, so that none is closed under a request. */
const KEEP_ALIVE_MS = 120_000
const EVERY_ADDRESS = ['0.0.0.0', '::']

export async function listen(gateway: Gateway, options: HttpOptions): Promise<HttpServer> {
  const { port, host = '127.0.0.1', allowedHosts = [], token = randomBytes(32).toString('base64url') } = options
  const required = options.requireToken === false ? undefined : token
  const access = new Access(required, [host, ...allowedHosts])
  const route = new McpRoute(
    { gateway, token: required, shared: options.caller },
    { ...DEFAULT_LIMITS, ...options.limits },
  )

  const server = createServer({ keepAliveTimeout: KEEP_ALIVE_MS }, (request, response) => {
    const reply = new Reply(response)
    const path = request.url?.replace(/\/?(\?.*)?$/, '')
    // A load balancer's probe has neither the token nor the public name, and learns nothing.
    if (path === '/health') return reply.json(200, ['{"status":"ok"}'])
    const refusal = access.refusalOf(request)
    if (refusal) return reply.refuse(refusal)
    if (path !== '/mcp') return reply.refuse({ status: 404, message: 'The gateway is at /mcp.' })
    route.handle(request, reply).catch((error) => reply.refuse({ status: 500, message: messageOf(error) }))
  })
  await once(server.listen(port, host), 'listening').catch((cause) => {
    throw new GatewayError('BAD_USAGE', `Cannot serve on port ${port}: ${messageOf(cause)}`, { cause })
  })

  const bound = server.address() as AddressInfo
  return {
    url: `http://${EVERY_ADDRESS.includes(bound.address) ? '127.0.0.1' : inUrl(bound.address)}:${bound.port}/mcp`,
    token,
    async close() {
      const closed = new Promise((resolve) => server.close(resolve))
      await route.close()
      server.closeAllConnections()
      await closed
    },
  }
}
