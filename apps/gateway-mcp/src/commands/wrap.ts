// `sluice-gateway wrap`: one server, where it stood in the client's config.
import { parse } from 'node:path'
import type { Environment } from '@sluice-mcp/catalog'
import type { Generation } from '@sluice-mcp/wire'
import type { Caller } from '../caller.js'
import { GatewayError } from '../error.js'
import type { Gateway } from '../gateway.js'
import { parseFlags } from '../parse-flags.js'
import { recordFlags, recordOptions } from '../record/from-command-line.js'
import type { ClientHello } from '../serve/envelope.js'
import { serveStdio } from '../stdio/serve-stdio.js'
import { openInPlace } from '../wrap/in-place-gateway.js'
import { introduce } from '../wrap/introduce.js'
import { type WrapOptions, wrappedService } from '../wrap/wrapped-service.js'
import type { Running } from './running.js'

/** The client has its own time limit, which the user may have raised for a slow download. */
const START_TIMEOUT_MS = 10 * 60_000

const flags = {
  name: { type: 'string' },
  expose: { type: 'string' },
  eager: { type: 'boolean' },
  whole: { type: 'boolean' },
  store: { type: 'string' },
  config: { type: 'string' },
  'user-config': { type: 'string', multiple: true },
  ...recordFlags,
} as const

export async function wrap(words: string[], env: Environment): Promise<Running> {
  const dashes = words.indexOf('--')
  const [command, ...args] = dashes === -1 ? [] : words.slice(dashes + 1)
  if (!command) throw new GatewayError('BAD_USAGE', "Give the server's command: sluice-gateway wrap -- COMMAND ARGS...")
  const {
    name = parse(command).name,
    expose,
    eager,
    whole,
    store,
    config,
    'user-config': userConfigs,
    ...recording
  } = parseFlags(words.slice(0, dashes), flags)
  if (name.trim() === '') throw new GatewayError('BAD_USAGE', '--name needs a name.')
  if (expose !== undefined && expose !== 'names') {
    throw new GatewayError('BAD_USAGE', `With wrap, --expose must be "names", not "${expose}".`)
  }
  const options: WrapOptions = { name, namesOnly: expose === 'names', eager, whole }
  const servers = { [name]: { command, args, roots: true, startTimeoutMs: START_TIMEOUT_MS } }
  const record = await recordOptions('wrap', recording, env)
  let gateway: Gateway | undefined

  function callerFor({ info, name: clientName, capabilities }: ClientHello, generation: Generation): Caller {
    gateway ??= openInPlace({ servers, env, store, config, userConfigs, record }, info)
    return gateway.caller({ capabilities, clientName, generation })
  }

  const done = serveStdio({
    async probe(client) {
      const caller = callerFor(client, '2026')
      const listing = await introduce(caller, name)
      // A 2025 server asks and notifies at any time, which only a client in its own generation can take.
      return listing.generation === '2026' ? wrappedService(caller, listing, options) : undefined
    },
    async open(client, generation) {
      const caller = callerFor(client, generation)
      return { caller, service: wrappedService(caller, await introduce(caller, name), options) }
    },
  })
  return { done, close: async () => gateway?.close() }
}
