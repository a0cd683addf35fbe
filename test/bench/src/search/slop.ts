import { setTimeout } from 'node:timers/promises'
import { Client } from '@modelcontextprotocol/sdk/client/index.js'
import { StdioClientTransport } from '@modelcontextprotocol/sdk/client/stdio.js'
import { createSandbox, stubServer } from '@sluice-mcp/test-kit'
import type { CatalogTool } from '@sluice-mcp/wire'
import { z } from 'zod'
import { slopCommand } from '../slop-mcp.js'
import { HITS, type Searcher } from './contenders.js'

const Result = z.object({ content: z.tuple([z.object({ text: z.string() })]) })
const Answer = z.object({
  total: z.number(),
  tools: z.array(z.object({ name: z.string(), mcp_name: z.string() })).nullish(),
})
const INDEXING_MS = 90_000

/** slop-mcp's `search_tools`, in front of one replay server for each server of the catalog. */
export async function slop(tools: CatalogTool[], peers: string): Promise<Searcher> {
  const sandbox = createSandbox()
  const servers = [...new Set(tools.map((tool) => tool.server))].map((server, position) => {
    const definitions = tools.filter((tool) => tool.server === server).map((tool) => tool.definition)
    return [server, stubServer(sandbox, `s${position}`, { tools: definitions }).entry] as const
  })
  const client = new Client({ name: 'bench', version: '1.0.0' })
  const close = (): Promise<void> => client.close().finally(sandbox.remove)
  // The SDK passes on a few of this process's variables unless they are set.
  const env = { LOGNAME: '', USER: '', SHELL: '', TERM: '', ...sandbox.env }
  await client.connect(
    new StdioClientTransport({
      ...slopCommand(peers, sandbox, Object.fromEntries(servers)),
      cwd: sandbox.project,
      env,
      stderr: 'ignore',
    }),
  )
  async function ask(query: string): Promise<z.infer<typeof Answer>> {
    const result = await client.callTool({ name: 'search_tools', arguments: { query, limit: HITS } })
    return Answer.parse(JSON.parse(Result.parse(result).content[0].text))
  }
  // It searches whatever has been listed so far.
  const deadline = Date.now() + INDEXING_MS
  for (let total = 0; total < tools.length; total = (await ask('')).total) {
    if (Date.now() > deadline) {
      await close()
      throw new Error(`slop-mcp indexed ${total} of ${tools.length} tools`)
    }
    await setTimeout(200)
  }
  return {
    close,
    search: async (query) => ((await ask(query)).tools ?? []).map((hit) => `${hit.mcp_name}/${hit.name}`),
  }
}
