const SCRIPT = `
const send = (message) => console.log(JSON.stringify({ jsonrpc: '2.0', ...message }))
const changed = (list) => send({ method: 'notifications/' + list + '/list_changed' })
const sleep = (ms) => new Promise((resolve) => setTimeout(resolve, ms))
const never = () => new Promise(() => {})
const tools = [{ name: 'seen', inputSchema: { type: 'object' } }]
const capabilities = { tools: { listChanged: true }, prompts: {}, resources: {} }
const seen = []
const on = {
  initialize: () => ({ protocolVersion: '2025-11-25', capabilities, serverInfo: { name: 'odd', version: '1' } }),
  'tools/list': () => ({ tools }),
  'tools/call': () => ({ content: [{ type: 'text', text: seen.join(' ') }] }),
}
require('node:readline').createInterface({ input: process.stdin }).on('close', () => process.exit()).on('line', async (line) => {
  const { id, method, params } = JSON.parse(line)
  on.line?.(line)
  seen.push(method)
  try {
    const result = (await on[method]?.(params, id)) ?? {}
    if (method && id !== undefined) send({ id, result })
  } catch (error) {
    send({ id, error })
  }
})
`

/** A server without an SDK, whose one tool answers with the methods seen so far. `quirk` is code that changes it. */
export const oddServer = (quirk: string): object => ({ command: process.execPath, args: ['-e', SCRIPT + quirk] })
