import { randomUUID } from 'node:crypto'
import { json } from 'node:stream/consumers'
import type { NodeStreamableHTTPServerTransport } from '@modelcontextprotocol/node'
import { type LoopbackServer, listenOnLoopback } from '../loopback-server.js'
import { conformance } from './conformance.js'
import type { Call } from './offer.js'

const ASKING_THE_2025_WAY = Object.keys(conformance.tools).filter((name) => /^test_(?:sampling|elicitation)/.test(name))

/**
 * What the conformance suite expects, over HTTP, in both generations. The tools of the 2025 scenarios send requests to
 * the client, which 2026-07-28 does not allow, so they work only for a client that speaks 2025.
 */
export async function startDualServer(): Promise<LoopbackServer & { url: string }> {
  const { createMcpHandler } = await import('@modelcontextprotocol/server')
  const node = await import('@modelcontextprotocol/node')
  const { createServer } = await import('./line-2.js')
  const sessions = new Map<unknown, NodeStreamableHTTPServerTransport>()

  const announce: Call['announce'] = async (method) =>
    method.includes('/tools/') ? stateless.notify.toolsChanged() : stateless.notify.promptsChanged()
  const stateless = createMcpHandler(() => createServer(conformance, { announce }, ASKING_THE_2025_WAY), {
    legacy: 'reject',
  })
  const serve2026 = node.toNodeHandler(stateless)

  async function openSession(): Promise<NodeStreamableHTTPServerTransport> {
    const transport: NodeStreamableHTTPServerTransport = new node.NodeStreamableHTTPServerTransport({
      sessionIdGenerator: randomUUID,
      onsessioninitialized: (id) => void sessions.set(id, transport),
    })
    await createServer(conformance, {}, ASKING_THE_2025_WAY).connect(transport)
    return transport
  }

  const listening = await listenOnLoopback(async (request, response) => {
    const message = request.method === 'POST' ? await json(request) : undefined
    if (request.headers['mcp-method']) return serve2026(request, response, message)
    const session = sessions.get(request.headers['mcp-session-id']) ?? (await openSession())
    await session.handleRequest(request, response, message)
  })
  return { ...listening, url: `${listening.origin}/mcp` }
}
