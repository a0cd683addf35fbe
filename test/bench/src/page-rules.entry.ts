// Usage: node page-rules.js. The built-in page rules on the real packages of their servers, against a stub API.
// Fails if a rule does not fire, or if one short read does not bring back a dropped link.
import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { countTokens } from '@sluice-mcp/catalog'
import { bins, createSandbox, installPeers, textOf, WireClient } from '@sluice-mcp/test-kit'
import { printTable } from './measure.js'
import { PAGE_PACKAGES, PAGE_SERVERS, startStubApi } from './page-rules/page-servers.js'

/** The page is Fastify's README, which has this link. */
const LINK = { text: 'NearForm', url: 'https://nearform.com' }
const MAX_READ_TOKENS = 300
const PRELOAD = new URL('./to-stub-api.js', import.meta.url).href

const packages = join(await installPeers('page-servers', { ...PAGE_PACKAGES, fastify: '5.2.0' }), 'node_modules')
const api = await startStubApi(readFileSync(join(packages, 'fastify/README.md'), 'utf8'))
const sandbox = createSandbox()
const clients: WireClient[] = []

async function connectAsClaudeCode(args: string[], env: Record<string, string> = {}): Promise<WireClient> {
  const client = new WireClient(process.execPath, args, { env: { ...sandbox.env, ...env }, cwd: sandbox.project })
  clients.push(client)
  const clientInfo = { name: 'claude-code', version: '2.1.358' }
  await client.request('initialize', { protocolVersion: '2025-11-25', capabilities: {}, clientInfo })
  client.notify('notifications/initialized')
  return client
}

/** Claude Code shows `structuredContent` in place of the text. */
async function shownBy(client: WireClient, tool: string, args: object): Promise<string> {
  const { result, line } = await client.call(tool, args)
  if (!result || result.isError) throw new Error(`${tool} failed: ${line}`)
  return result.structuredContent ? JSON.stringify(result.structuredContent) : textOf(result)
}

try {
  const results = await connectAsClaudeCode([bins.gateway, 'results'])
  const rows = []
  for (const { script, key, calls } of PAGE_SERVERS) {
    const server = ['--import', PRELOAD, join(packages, script)]
    const env = { [key]: 'made-up', STUB_API: api.origin }
    const alone = await connectAsClaudeCode(server, env)
    const wrapped = await connectAsClaudeCode([bins.gateway, 'wrap', '--', process.execPath, ...server], env)
    for (const [tool, args] of Object.entries(calls)) {
      const [before, after] = [await shownBy(alone, tool, args), await shownBy(wrapped, tool, args)]
      if (!after.includes(LINK.text) || after.includes(LINK.url)) throw new Error(`${tool} was not stripped: ${after}`)
      const id = /read_result \{"id":"([\w-]+)"/.exec(after)?.[1]
      const read = await shownBy(results, 'read_result', { id, grep: LINK.text })
      const [tokensBefore, tokensAfter] = [await countTokens(before), await countTokens(after)]
      const readTokens = await countTokens(read)
      if (!read.includes(LINK.url) || readTokens > MAX_READ_TOKENS) throw new Error(`${tool}: the read gave ${read}`)
      rows.push({
        Tool: tool,
        Alone: tokensBefore,
        Sluice: tokensAfter,
        'Saved %': 100 - (100 * tokensAfter) / tokensBefore,
        'Reading a dropped link': readTokens,
      })
    }
  }
  printTable('Tokens of one page, by the built-in rules', rows)
} finally {
  await Promise.all(clients.map((client) => client.close()))
  await api.close()
  sandbox.remove()
}
