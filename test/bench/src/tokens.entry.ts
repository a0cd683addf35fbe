// Usage: node tokens.js DATA. Replays DATA/real-catalog.json, and asks the queries of DATA/search/real-catalog.
import { countTokens } from '@sluice-mcp/catalog'
import { createSandbox, textOf } from '@sluice-mcp/test-kit'
import { openGatewaySession } from './context-cost.js'
import { median, printTable } from './measure.js'
import { readRealCatalog, replayConfig } from './real-catalog.js'
import { showsWholeArguments } from './whole-arguments.js'

const { servers, queries } = readRealCatalog(process.argv[2])
const sandbox = createSandbox()
const config = replayConfig(sandbox, servers)
const { client, tokens } = await openGatewaySession(sandbox, config)
const answers: number[] = []
for (const query of queries) answers.push(await countTokens(textOf(await client.call('search_tools', { query }))))
let whole = 0
for (const { server, tools } of servers)
  for (const { name, inputSchema } of tools) {
    const [hit = ''] = textOf(await client.call('search_tools', { query: `${server}/${name}` })).split('\n')
    if (hit.startsWith(`${server}/${name}(`) && showsWholeArguments(hit, inputSchema)) whole++
  }
await client.close()
sandbox.remove()

const tools = servers.flatMap((server) => server.tools)
printTable(`Tokens for ${tools.length} tools on ${servers.length} servers`, [
  { 'In the context': 'Every definition, whole', Tokens: await countTokens(JSON.stringify(tools)) },
  { 'In the context': "Sluice's tool list and instructions", Tokens: tokens },
  { 'In the context': `With the median of ${answers.length} search answers`, Tokens: tokens + median(answers) },
  { 'In the context': 'With the largest of them', Tokens: tokens + Math.max(...answers) },
])
printTable('A search for each tool', [
  { Tools: tools.length, 'With no cut shape or enum': whole, '%': (100 * whole) / tools.length },
])
