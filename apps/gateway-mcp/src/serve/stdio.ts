import { serveStdio as serve } from '@modelcontextprotocol/server/stdio'
import { type Capabilities, CLIENT_NAME, configsAbove, type Message, type WireMessage } from '@sluice-mcp/catalog'
import type { Caller } from '../caller.js'
import type { Gateway } from '../gateway.js'
import { callLane } from './call-lane.js'
import { ClientEvents } from './client-events.js'
import { contextOf } from './exchange.js'
import { GatewayServer } from './gateway-server.js'
import { clientIn, listenedResources } from './opening.js'
import { ParkedCalls } from './parked-calls.js'
import { StdioTransport } from './stdio-transport.js'

/** Serves one client on stdin and stdout. `prepare` runs once its capabilities are known, and requests wait for it. */
export function serveStdio(gateway: Gateway, prepare: (caller: Caller) => Promise<unknown>): Promise<void> {
  const parked = new ParkedCalls()
  const listens = new Map<unknown, string[]>()
  let capabilities: Capabilities = {}
  let server: GatewayServer | undefined
  let events: ClientEvents | undefined
  let isOpen = false
  let lane: ((message: WireMessage) => boolean) | undefined

  function intercept(message: WireMessage): boolean {
    if (isOpen && lane?.(message)) return true
    if (!server || message.method === 'initialize') {
      const client = clientIn(message)
      capabilities = client.capabilities
      if (isOwnUpstream(gateway, client.name)) gateway.serveNothing()
    }
    if (message.method === 'notifications/initialized') isOpen = true
    if (message.method === 'subscriptions/listen') followListens(message.id, listenedResources(message))
    if (message.method === 'notifications/cancelled') followListens(message.params?.requestId, [])
    return false
  }

  function followListens(id: unknown, uris: string[]): void {
    const before = listens.get(id) ?? []
    if (uris.length > 0) listens.set(id, uris)
    else listens.delete(id)
    const wanted = new Set([...listens.values()].flat())
    // A listen may be the very first message, and the server is made a moment later.
    setImmediate(() => {
      for (const uri of before) if (!wanted.has(uri)) events?.unsubscribe(uri)
      for (const uri of uris) events?.subscribe(uri).catch(() => {})
    })
  }

  // A client may ask `server/discover` and then fall back to `initialize`, so this can run twice.
  function createServer({ era }: { era: 'legacy' | 'modern' }): GatewayServer {
    const caller = gateway.caller({ capabilities })
    const notify = (notification: Message): void => {
      if (era === 'modern' || isOpen) server?.notification(notification).catch(() => {})
    }
    events?.close()
    events = new ClientEvents(caller, notify)
    const created = new GatewayServer({ era, caller, client: transport, parked, events, ready: prepare(caller) })
    gateway.host = () => (era === 'legacy' ? contextOf(created.exchange()) : undefined)
    lane = era === 'legacy' ? callLane(created, (message) => transport.write(message)) : undefined
    server = created
    return created
  }

  const transport = new StdioTransport(process.stdin, process.stdout, intercept)
  serve(createServer, { transport })
  return transport.closed
}

/**
 * A config may list the gateway itself. That gateway then serves nothing. An agent that runs under a server of this
 * config may well use the same config again, so another client is stopped only one level further down.
 */
function isOwnUpstream({ config, options }: Gateway, clientName: unknown): boolean {
  const depth = configsAbove(options.env ?? process.env).filter((path) => path === config.path).length
  return depth >= (clientName === CLIENT_NAME ? 1 : 3)
}
