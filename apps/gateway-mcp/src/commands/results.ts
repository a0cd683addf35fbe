// `sluice-gateway results`: `read_result` for every wrapped server.
import type { Environment } from '@sluice-mcp/catalog'
import { parseFlags } from '../parse-flags.js'
import { serveStdio } from '../stdio/serve-stdio.js'
import { openInPlace } from '../wrap/in-place-gateway.js'
import { resultsService } from '../wrap/results-service.js'
import type { Running } from './running.js'

export function results(args: string[], env: Environment): Running {
  const { store } = parseFlags(args, { store: { type: 'string' } })
  const gateway = openInPlace({ servers: {}, env, store }, {})
  const done = serveStdio({
    probe: async () => resultsService,
    open: async ({ name }) => ({ service: resultsService, caller: gateway.caller({ clientName: name }) }),
  })
  return { done, close: () => gateway.close() }
}
