// Usage: node scale.js DATA. The gateway over MCP on the real catalog, and on ten copies of it, with stored listings.
import { bins, createSandbox, processTree, WireClient } from '@sluice-mcp/test-kit'
import { openGatewaySession } from './context-cost.js'
import { bare2025 } from './gateway/clients.js'
import { median, printTable, timed } from './measure.js'
import { readRealCatalog, replayConfig } from './real-catalog.js'

const ROUNDS = 7

const { servers, queries } = readRealCatalog(process.argv[2])
const rows = []
for (const copies of [1, 10]) {
  const sandbox = createSandbox()
  const copied = Array.from({ length: copies }, (_, copy) =>
    servers.map(({ server, tools }) => ({ server: `${server}${copy || ''}`, tools })),
  ).flat()
  const config = replayConfig(sandbox, copied)
  await (await openGatewaySession(sandbox, config)).client.close()

  async function session(): Promise<Record<string, number>> {
    const before = performance.now()
    const client = new WireClient(process.execPath, [bins.gateway, '--config', config], {
      env: sandbox.env,
      cwd: sandbox.project,
    })
    const conversation = await bare2025(client)
    await conversation.listTools()
    const start = performance.now() - before
    const search = async (query: string): Promise<void> => {
      const result = await conversation.callTool('search_tools', { query })
      if (result.isError) throw new Error(JSON.stringify(result))
    }
    const rss = processTree(client.child.pid ?? 0)[0]?.rssMb ?? Number.NaN
    const searches: number[] = []
    for (const query of queries) searches.push(await timed(() => search(query)))
    await client.close()
    return {
      'Start to tools/list, ms': start,
      'RSS then, MB': rss,
      'First search, ms': searches[0] ?? 0,
      'Later ones, ms': median(searches.slice(1)),
    }
  }

  const runs: Record<string, number>[] = []
  while (runs.length < ROUNDS) runs.push(await session())
  const medians = Object.keys(runs[0] ?? {}).map((key) => [key, median(runs.map((run) => run[key] ?? 0))])
  rows.push({ Tools: copied.flatMap(({ tools }) => tools).length, ...Object.fromEntries(medians) })
  sandbox.remove()
}
printTable('The gateway over MCP', rows)
