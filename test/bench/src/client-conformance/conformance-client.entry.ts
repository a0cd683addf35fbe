// The client that the suite starts for each scenario. It uses the catalog as a person would: it calls every tool that is
// listed, runs the login that an error asks for, and submits a form as it is shown.

import { type Catalog, openCatalog } from '@sluice-mcp/catalog'
import { createSandbox } from '@sluice-mcp/test-kit'
import { type CallContext, type JsonObject, messageOf } from '@sluice-mcp/wire'

const MAX_LOGINS = 3

const context = JSON.parse(process.env.MCP_CONFORMANCE_CONTEXT ?? '{}')
const oauth = {
  clientId: context.client_id,
  clientSecret: context.client_secret,
  clientMetadataUrl: 'https://conformance-test.local/client-metadata.json',
}
const sandbox = createSandbox()
const catalog = openCatalog(
  { mcpServers: { server: { url: process.argv.at(-1), oauth, roots: true } } },
  { cacheFolder: sandbox.root, stateFolder: sandbox.root, capabilities: { elicitation: {}, sampling: {}, roots: {} } },
)

const ask: CallContext['ask'] = async ({ params }) => {
  const { properties = {} } = (params?.requestedSchema ?? {}) as { properties?: Record<string, JsonObject> }
  const shown = Object.entries(properties).map(([name, field]) => [name, field.default ?? true])
  return { action: 'accept', content: Object.fromEntries(shown) }
}

async function useServer(catalog: Catalog): Promise<void> {
  const upstream = catalog.upstream('server')
  await upstream.refresh()
  const { tools, listing } = upstream
  const schema = tools[0]?.definition.inputSchema
  const args: Record<string, JsonObject> = { add_numbers: { a: 2, b: 3 }, json_schema_echo: { schema } }
  const calls: { name: string; arguments: JsonObject }[] =
    context.toolCalls ?? tools.map(({ definition: { name } }) => ({ name, arguments: args[name] ?? {} }))
  const requests = [
    ...calls.map((call) => upstream.callTool(call.name, call.arguments, { ask })),
    ...(listing?.resources ?? []).map(({ uri }) => upstream.request('resources/read', { uri })),
    ...(listing?.prompts ?? []).map(({ name }) => upstream.request('prompts/get', { name })),
  ]
  for (const outcome of await Promise.allSettled(requests)) {
    if (outcome.status === 'rejected' && outcome.reason.code !== 'UPSTREAM_ERROR') throw outcome.reason
  }
}

async function useWithLogins(logins: number): Promise<void> {
  try {
    await useServer(catalog)
  } catch (error) {
    const command = /`sluice login server(?: --scope (\S+))?`/.exec(messageOf(error))
    if (!command || logins === MAX_LOGINS) throw error
    await catalog.logIn('server', { scopes: command[1]?.split(','), visit: (url) => fetch(url) })
    await useWithLogins(logins + 1)
  }
}

await useWithLogins(0).catch((error: unknown) => {
  console.error(messageOf(error))
  process.exitCode = 1
})
await catalog.close()
sandbox.remove()
