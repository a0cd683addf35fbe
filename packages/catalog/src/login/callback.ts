import { randomUUID } from 'node:crypto'
import { once } from 'node:events'
import { createServer } from 'node:http'
import type { AddressInfo } from 'node:net'
import { messageOf } from '@sluice-mcp/wire'
import { isLoopback } from '../remote/network.js'

export interface Callback {
  redirectUri: string
  state: string
  /** The query of the first request that carries `state`. */
  received: Promise<URLSearchParams>
  close(): void
}

/** Waits on loopback for the browser to come back: at the given address, or on any free port. */
export async function listenForCallback(given: string | undefined): Promise<Callback> {
  const url = URL.parse(given ?? 'http://localhost:0/callback')
  if (url?.protocol !== 'http:' || !isLoopback(url)) throw new Error('its "redirectUri" is not http://localhost:PORT/…')
  const state = randomUUID()
  const server = createServer()
  const received = new Promise<URLSearchParams>((resolve) => {
    server.on('request', (request, response) => {
      const { pathname, searchParams } = URL.parse(request.url ?? '', url.href) ?? {}
      response.setHeader('content-type', 'text/plain; charset=utf-8')
      if (pathname === url.pathname && searchParams?.get('state') === state) {
        response.on('close', () => resolve(searchParams))
        response.end('You can close this tab. The outcome of the login is in your terminal.\n')
      } else response.writeHead(400).end('This is not the login that Sluice is waiting for.\n')
    })
  })
  server.listen(Number(url.port || 80), url.hostname === '[::1]' ? '::1' : '127.0.0.1')
  await once(server, 'listening').catch((cause: unknown) => {
    throw new Error(`its callback port is not free (${messageOf(cause)})`)
  })
  const redirectUri = given ?? `http://localhost:${(server.address() as AddressInfo).port}/callback`
  return { redirectUri, state, received, close: () => server.close().closeAllConnections() }
}
