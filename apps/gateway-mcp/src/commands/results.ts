// `sluice-gateway results`: `read_result` for every wrapped server.
import type { Environment } from '@sluice-mcp/catalog'
import { parseFlags } from '../parse-flags.js'
import { recordFlags, recordOptions } from '../record/from-command-line.js'
import { serveStdio } from '../stdio/serve-stdio.js'
import { openInPlace } from '../wrap/in-place-gateway.js'
import { idleService, resultsService } from '../wrap/results-service.js'
import type { Running } from './running.js'

const flags = {
  store: { type: 'string' },
  config: { type: 'string' },
  'user-config': { type: 'string', multiple: true },
  state: recordFlags.state,
  plugin: { type: 'boolean' },
} as const

export async function results(args: string[], env: Environment): Promise<Running> {
  const { store, state, plugin, config, 'user-config': userConfigs } = parseFlags(args, flags)
  const service = plugin && (await isSetUpByInit(env)) ? idleService : resultsService
  const record = await recordOptions('wrap', { state }, env)
  const gateway = openInPlace({ servers: {}, env, store, config, userConfigs, record }, {})
  const done = serveStdio({
    probe: async () => service,
    open: async ({ name }) => ({ service, caller: gateway.caller({ clientName: name }) }),
  })
  return { done, close: () => gateway.close() }
}

async function isSetUpByInit(env: Environment): Promise<boolean> {
  const { hasResultsEntry, thisMachine } = await import('@sluice-mcp/client-setup')
  return hasResultsEntry(thisMachine({ cwd: process.cwd(), env }))
}
