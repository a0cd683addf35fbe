// Usage: node scale.js DATA. The gateway over MCP on the real catalog, and on ten copies of it, with stored listings.
import { bins, createSandbox, processTree, WireClient } from '@sluice-mcp/test-kit'
import { openGatewaySession } from './context-cost.js'
import { median, printTable, timed } from './measure.js'
import { readRealCatalog, replayConfig } from './real-catalog.js'

const ROUNDS = 7
const ENVELOPE = {
  'io.modelcontextprotocol/protocolVersion': '2026-07-28',
  'io.modelcontextprotocol/clientCapabilities': {},
  'io.modelcontextprotocol/clientInfo': { name: 'bench', version: '1.0.0' },
}

const { servers, queries } = readRealCatalog(process.argv[2])
const rows = []
for (const copies of [1, 10]) {
  const sandbox = createSandbox()
  const copied = Array.from({ length: copies }, (_, copy) =>
    servers.map(({ server, tools }) => ({ server: `${server}${copy || ''}`, tools })),
  ).flat()
  const config = replayConfig(sandbox, copied)
  await (await openGatewaySession(sandbox, config)).client.close()

  async function session(revision: string): Promise<Record<string, number>> {
    const client = new WireClient(process.execPath, [bins.gateway, '--config', config], {
      env: sandbox.env,
      cwd: sandbox.project,
    })
    const modern = revision === '2026-07-28'
    const request = async (method: string, params: object = {}): Promise<void> => {
      const { result, line } = await client.request(method, modern ? { ...params, _meta: ENVELOPE } : params)
      if (!result || result.isError) throw new Error(line)
    }
    const start = await timed(async () => {
      await (modern ? request('server/discover') : client.initialize())
      await request('tools/list')
    })
    const rss = processTree(client.child.pid ?? 0)[0]?.rssMb ?? Number.NaN
    const searches: number[] = []
    for (const query of queries)
      searches.push(await timed(() => request('tools/call', { name: 'search_tools', arguments: { query } })))
    await client.close()
    return {
      'Start to tools/list, ms': start,
      'RSS then, MB': rss,
      'First search, ms': searches[0] ?? 0,
      'Later ones, ms': median(searches.slice(1)),
    }
  }

  for (const Client of ['2025-11-25', '2026-07-28']) {
    const runs: Record<string, number>[] = []
    while (runs.length < ROUNDS) runs.push(await session(Client))
    const medians = Object.keys(runs[0] ?? {}).map((key) => [key, median(runs.map((run) => run[key] ?? 0))])
    rows.push({ Tools: copied.flatMap(({ tools }) => tools).length, Client, ...Object.fromEntries(medians) })
  }
  sandbox.remove()
}
printTable('The gateway over MCP', rows)
