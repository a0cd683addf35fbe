const SCRIPT = `
const out = (text) => void process.stdout.write(text)
const json = (message, indent) => JSON.stringify({ jsonrpc: '2.0', ...message }, null, indent)
const say = (text) => ({ content: [{ type: 'text', text }] })
const on = {
  initialize: () => ({ protocolVersion: '2025-11-25', capabilities: { tools: {} }, serverInfo: { name: 's', version: '1' } }),
  'tools/list': () => ({ tools: [{ name: 't', inputSchema: { type: 'object' } }] }),
  'tools/call': () => say('done'),
  other: (id) => void (id === undefined || out(json({ id, error: { code: -32601, message: 'no' } }) + '\\n')),
}
const lines = require('node:readline').createInterface({ input: process.stdin })
lines.on('line', async (line) => {
  const { id, method, params } = JSON.parse(line)
  const result = await (on[method] ?? on.other)(id, params)
  if (result !== undefined) out(json({ id, result }) + '\\n')
})
`

/** A local server with the tool `t`. `quirk` is code that replaces handlers. One that returns nothing writes its own answer. */
export const scriptedServer = (quirk) => ({ command: process.execPath, args: ['-e', SCRIPT + quirk] })
