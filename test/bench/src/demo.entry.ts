// What the README shows, on two real servers: no key, no network, and nothing written outside a temporary folder.
// A script stands in for Claude Code: it starts the entries that `sluice init` wrote, and gives Claude Code's name.
import { readFileSync } from 'node:fs'
import { bins, createSandbox, referenceServers, type ServerEntry, textOf, WireClient } from '@sluice-mcp/test-kit'
import { execa } from 'execa'
import { shopCustomers, shopLog } from './demo/shop.js'

const sandbox = createSandbox()
const clients: WireClient[] = []

function print(text: string): void {
  console.log(text.replaceAll(sandbox.home, '~'))
}

async function sluice(...args: string[]): Promise<void> {
  const surroundings = { env: sandbox.env, extendEnv: false, cwd: sandbox.project }
  const { all } = await execa(process.execPath, [bins.cli, ...args], { ...surroundings, all: true })
  print(`\n$ sluice ${args.join(' ')}\n${all}`)
}

async function connect({ command, args, env }: ServerEntry): Promise<WireClient> {
  const client = new WireClient(command, args, { env: { ...sandbox.env, ...env }, cwd: sandbox.project })
  clients.push(client)
  await client.initialize({}, 'claude-code')
  return client
}

/** Prints a call with its answer, and returns the answer. */
async function call(client: WireClient, tool: string, args: object): Promise<string> {
  const { result, line } = await client.call(tool, args)
  if (!result || result.isError) throw new Error(`${tool} failed: ${line}`)
  print(`\n> ${tool} ${JSON.stringify(args)}\n${textOf(result)}`)
  return textOf(result)
}

/** As a model does, takes the id from the preview's last line. */
const idIn = (preview: string): string | undefined => /"id":"([^"]+)"/.exec(preview)?.[1]

const closeClients = (): Promise<unknown> => Promise.all(clients.splice(0).map((client) => client.close()))

try {
  const log = sandbox.write('home/shop/shop.log', shopLog())
  const mcpServers = {
    files: referenceServers.filesystem(`${sandbox.home}/shop`),
    memory: referenceServers.memory(sandbox.write('home/memory.jsonl', shopCustomers())),
  }
  const clientFile = sandbox.write('home/.claude/.claude.json', { mcpServers })

  print('1. Wrap the servers of a made-up Claude Code user')
  await sluice('init', '--yes')
  const entries: Record<'files' | 'memory' | 'sluice', ServerEntry> = JSON.parse(
    readFileSync(clientFile, 'utf8'),
  ).mcpServers
  const [files, memory, results, oneEntry] = await Promise.all([
    connect(entries.files),
    connect(entries.memory),
    connect(entries.sluice),
    connect({ command: process.execPath, args: [bins.gateway, '--config', sandbox.write('mcp.json', { mcpServers })] }),
  ])

  print('\n2. A large result arrives as a preview, and the model reads what it needs')
  const logId = idIn(await call(files, 'read_text_file', { path: log }))
  await call(results, 'read_result', { id: logId, grep: 'FATAL', context: 1 })
  const graphId = idIn(await call(memory, 'read_graph', {}))
  const code = "return json.entities.filter((entity) => entity.observations.includes('Lives in Hanoi')).length"
  await call(results, 'read_result', { id: graphId, code })

  print('\n3. Behind one entry, the model searches for a tool, and no definition is loaded')
  await call(oneEntry, 'search_tools', { query: 'find files by name', limit: 3 })

  await closeClients()
  print('\n4. What that saved, against Claude Code alone')
  await sluice('stats')
} finally {
  await closeClients()
  sandbox.remove()
}
