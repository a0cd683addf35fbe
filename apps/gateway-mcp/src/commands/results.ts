// `sluice-gateway results`: `read_result` for every wrapped server.
import type { Environment } from '@sluice-mcp/catalog'
import { parseFlags } from '../parse-flags.js'
import { recordFlags, recordOptions } from '../record/from-command-line.js'
import { serveStdio } from '../stdio/serve-stdio.js'
import { openInPlace } from '../wrap/in-place-gateway.js'
import { resultsService } from '../wrap/results-service.js'
import type { Running } from './running.js'

export async function results(args: string[], env: Environment): Promise<Running> {
  const { store, state } = parseFlags(args, { store: { type: 'string' }, state: recordFlags.state })
  const record = await recordOptions('wrap', { state }, env)
  const gateway = openInPlace({ servers: {}, env, store, record }, {})
  const done = serveStdio({
    probe: async () => resultsService,
    open: async ({ name }) => ({ service: resultsService, caller: gateway.caller({ clientName: name }) }),
  })
  return { done, close: () => gateway.close() }
}
