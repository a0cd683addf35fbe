import { once } from 'node:events'
import { createServer, type RequestListener, type Server } from 'node:http'
import type { AddressInfo } from 'node:net'

export interface LoopbackServer {
  origin: string
  server: Server
  /** Also cuts the connections that are open. */
  close(): Promise<void>
}

export interface ListenOptions {
  /** Another loopback address than 127.0.0.1. */
  host?: string
  port?: number
}

export async function listenOnLoopback(
  listener: RequestListener,
  { host = '127.0.0.1', port = 0 }: ListenOptions = {},
): Promise<LoopbackServer> {
  const server = createServer(listener).listen(port, host)
  await once(server, 'listening')
  const close = (): Promise<void> => new Promise((resolve) => server.close(() => resolve()).closeAllConnections())
  return { origin: `http://${host}:${(server.address() as AddressInfo).port}`, server, close }
}
