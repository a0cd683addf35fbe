// A 2026-07-28 server without an SDK, whose own JSON.parse would round numbers. `verbatim` answers with the members in
// `json`, as they are written, and `request_line` with the request as it arrived.
import { createInterface } from 'node:readline'

const tools = ['verbatim', 'request_line'].map((name) => ({ name, inputSchema: { type: 'object' } }))
const members = (value: object): string => JSON.stringify(value).slice(1, -1)

createInterface({ input: process.stdin }).on('line', (line) => {
  const { id, method, params } = JSON.parse(line)
  const answers: Record<string, string> = {
    'server/discover': members({ supportedVersions: ['2026-07-28'], capabilities: { tools: {} } }),
    'tools/list': members({ tools }),
    'tools/call': params?.arguments?.json ?? members({ content: [{ type: 'text', text: line }] }),
  }
  const result = `{"resultType":"complete","ttlMs":0,"cacheScope":"private",${answers[method]}}`
  if (id !== undefined) console.log(`{"jsonrpc":"2.0","id":${JSON.stringify(id)},"result":${result}}`)
})
