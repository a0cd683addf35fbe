import { join } from 'node:path'
import { openCatalog } from '@sluice-mcp/catalog'
import { createSandbox, startRemoteServer, textOf } from '@sluice-mcp/test-kit'
import { onTestFinished } from 'vitest'

export const KINDS = ['sessions', 'json', 'sse', '2026']

/** Closes it when the test ends. */
export async function owned(starting) {
  const started = await starting
  onTestFinished(() => started.close())
  return started
}

export const serve = (spec) => owned(startRemoteServer(spec))

/** Opens catalogs that share a home. A single entry becomes the server `a`. */
export function setUp() {
  const sandbox = createSandbox()
  onTestFinished(() => sandbox.remove())
  function open(entry, { env, ...options } = {}) {
    const folders = { cacheFolder: join(sandbox.root, 'cache'), stateFolder: join(sandbox.root, 'state') }
    const config = typeof entry === 'string' ? entry : { mcpServers: { a: entry } }
    const catalog = openCatalog(config, { env: { ...sandbox.env, ...env }, ...folders, ...options })
    onTestFinished(() => catalog.close())
    return Object.assign(catalog, {
      text: async (tool, args, context) => textOf(await catalog.call(`a/${tool}`, args, context)),
      failure: (tool, args, context) =>
        catalog.call(`a/${tool}`, args, context).then(
          () => ({}),
          (error) => error,
        ),
      names: async () => (await catalog.tools()).map(({ definition }) => definition.name),
    })
  }
  return { sandbox, open }
}

export const isCall = ({ message }, name) => message?.method === 'tools/call' && message.params.name === name
export const callsTo = (server, name) => server.requests.filter((request) => isCall(request, name))
export const JSON_TYPE = { 'content-type': 'application/json' }
export const STREAM_TYPE = { 'content-type': 'text/event-stream' }

/** An `intercept` by which the tool `raw` answers as `answer(response, id, request)` does. */
export const raw = (answer) => ({
  tools: { echo: () => 'fine', raw() {} },
  intercept: (request, response) => isCall(request, 'raw') && (answer(response, request.message.id, request) ?? true),
})
