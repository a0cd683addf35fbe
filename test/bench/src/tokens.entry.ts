// Usage: node tokens.js DATA. Replays DATA/real-catalog.json, and asks the queries of DATA/search/real-catalog.
import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { countTokens } from '@sluice-mcp/catalog'
import { createSandbox, stubServer, textOf } from '@sluice-mcp/test-kit'
import { openGatewaySession } from './context-cost.js'
import { median, printTable } from './measure.js'

const [data] = process.argv.slice(2)
if (!data) throw new Error('Give the data folder.')
const read = (path: string): string => readFileSync(join(data, path), 'utf8')
const servers: { server: string; tools: object[] }[] = JSON.parse(read('real-catalog.json'))
const queries: string[] = read('search/real-catalog/queries.jsonl')
  .trim()
  .split('\n')
  .map((line) => JSON.parse(line).query)

const sandbox = createSandbox()
const mcpServers = Object.fromEntries(
  servers.map(({ server, tools }, at) => [server, stubServer(sandbox, `s${at}`, { tools }).entry]),
)
const config = sandbox.write('config.json', { mcpServers })
const { client, tokens } = await openGatewaySession(sandbox, config)
const answers: number[] = []
for (const query of queries) answers.push(await countTokens(textOf(await client.call('search_tools', { query }))))
await client.close()
sandbox.remove()

const tools = servers.flatMap((server) => server.tools)
printTable(`Tokens for ${tools.length} tools on ${servers.length} servers`, [
  { 'In the context': 'Every definition, whole', Tokens: await countTokens(JSON.stringify(tools)) },
  { 'In the context': "Sluice's tool list and instructions", Tokens: tokens },
  { 'In the context': `With the median of ${answers.length} search answers`, Tokens: tokens + median(answers) },
  { 'In the context': 'With the largest of them', Tokens: tokens + Math.max(...answers) },
])
