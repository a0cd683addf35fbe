import { countTokens } from '@sluice-mcp/catalog'
import { bins, type Sandbox, stubServer } from '@sluice-mcp/test-kit'
import { printTable } from '../measure.js'
import type { RealCatalog } from '../real-catalog.js'
import type { Client, Servers } from './clients.js'
import { User } from './user.js'

/** A sandbox's name and a session's ids. They recur in a request, and would move its count by a hundred tokens. */
const RANDOM_TEXT = /(?<=\/sluice-)\w{6}\b|[\da-f]{8}(?:-[\da-f]{4}){3}-[\da-f]{12}|\b[\da-f]{32,}/g

export function tokensInContext(request: object): Promise<number> {
  // A definition that is marked as deferred is sent along, but is not put in the model's context.
  const json = JSON.stringify(request, (_, value) => (value?.defer_loading ? undefined : value))
  return countTokens(json.replace(RANDOM_TEXT, 'id'))
}

/** What the real catalog adds to each client's first request, in a session that is not the first. */
export async function measureDefinitions(clients: Client[], { servers }: RealCatalog): Promise<void> {
  const replayed = (sandbox: Sandbox): Servers =>
    Object.fromEntries(servers.map(({ server, tools }) => [server, stubServer(sandbox, server, { tools }).entry]))
  const oneEntry = (sandbox: Sandbox): Servers => {
    const config = sandbox.write('mcp.json', { mcpServers: replayed(sandbox) })
    return { sluice: { command: process.execPath, args: [bins.gateway, '--config', config] } }
  }
  const rows = []
  for (const client of clients) {
    const bare = await firstRequestTokens(client, () => ({}), false)
    const alone = (await firstRequestTokens(client, replayed, false)) - bare
    const inPlace = (await firstRequestTokens(client, replayed, true)) - bare
    const behindOne = (await firstRequestTokens(client, oneEntry, false)) - bare
    rows.push({ client: client.title, alone, 'after sluice init': inPlace, 'behind one entry': behindOne })
  }
  printTable(`Tokens for the definitions of ${servers.flatMap(({ tools }) => tools).length} tools`, rows)
}

async function firstRequestTokens(...setup: Parameters<typeof User.create>): Promise<number> {
  const user = await User.create(...setup)
  await (await user.converse()).end()
  const conversation = await user.converse()
  await conversation.end()
  await user.remove()
  return tokensInContext(conversation.firstRequest)
}
