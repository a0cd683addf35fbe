import { SSEClientTransport, StreamableHTTPClientTransport, type Transport } from '@modelcontextprotocol/client'
import type { RemoteLaunch } from '../config/launch.js'

export function remoteTransport({ type, url, headers }: RemoteLaunch): Transport {
  const Kind = type === 'sse' ? SSEClientTransport : StreamableHTTPClientTransport
  return new Kind(new URL(url), { requestInit: { headers } })
}
