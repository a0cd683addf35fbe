// search-replay FILE: lists the tools in that JSON file, so that a peer can index them.
// Dozens of these run at once, so they do without the SDK and its memory.
import { readFileSync } from 'node:fs'
import { createInterface } from 'node:readline'

const tools: unknown = JSON.parse(readFileSync(process.argv[2] ?? '', 'utf8'))
const serverInfo = { name: 'search-replay', version: '1.0.0' }

for await (const line of createInterface({ input: process.stdin })) {
  const { id, method, params } = JSON.parse(line)
  if (id === undefined) continue
  const results: Record<string, unknown> = {
    initialize: { protocolVersion: params?.protocolVersion, capabilities: { tools: {} }, serverInfo },
    'tools/list': { tools },
  }
  const answer = results[method]
    ? { result: results[method] }
    : { error: { code: -32601, message: 'Method not found' } }
  console.log(JSON.stringify({ jsonrpc: '2.0', id, ...answer }))
}
