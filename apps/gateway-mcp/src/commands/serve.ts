// `sluice-gateway`: all the servers of a config behind one entry.
import { type Environment, readConfig } from '@sluice-mcp/catalog'
import { openRedisStore } from '@sluice-mcp/results'
import { CLIENT_NAME, type Generation } from '@sluice-mcp/wire'
import type { Caller } from '../caller.js'
import { readCommandLine } from '../command-line.js'
import { type Gateway, openGateway } from '../gateway.js'
import type { HttpCommand } from '../http/flags.js'
import { serveHttp } from '../http/serve-http.js'
import { warn, warnOnce } from '../log.js'
import { logProblems } from '../log-problems.js'
import { recordOptions } from '../record/from-command-line.js'
import type { ClientHello } from '../serve/envelope.js'
import { oneEntryService } from '../serve/one-entry.js'
import { serveStdio } from '../stdio/serve-stdio.js'
import { watchConfig } from '../watch-config.js'
import type { Running } from './running.js'

/** First discoveries start after this, so that they do not compete with the first answers. */
const SETTLE_MS = 100
const SILENT_CLIENT_MS = 2000

export async function serve(args: string[], env: Environment): Promise<Running> {
  const { config, options, http, recording } = readCommandLine(args, env)
  const store = http?.redisUrl === undefined ? undefined : await openRedisStore(http.redisUrl, warnOnce)
  const record = await recordOptions(http ? 'http' : 'stdio', recording, env)
  const gateway = openGateway(config, { ...options, store, record })
  if (Object.keys(gateway.config.servers).length === 0) warn(`${config} has no "mcpServers", so no tool is served.`)
  watchConfig(gateway, config, () => readConfig(config))
  return { done: http ? serveOnPort(gateway, http) : serveOnStdio(gateway), close: () => gateway.close() }
}

/** Ends when the client leaves. Fails when the scope names a tool that does not exist. */
function serveOnStdio(gateway: Gateway): Promise<void> {
  return new Promise((resolve, reject) => {
    let checked: Promise<void> | undefined
    const check = (caller: Caller): Promise<void> => {
      checked = checkScope(caller)
      checked.catch(reject)
      return checked
    }
    // Someone who tries the command by hand sends nothing, and should still hear of a wrong name.
    const checkUnasked = (): Promise<void> | undefined =>
      checked ? undefined : check(callerWithEveryCapability(gateway))
    setTimeout(checkUnasked, SILENT_CLIENT_MS)
    const served = serveStdio({
      probe: async (client) => oneEntryService(callerFor(gateway, client, '2026')),
      async open(client, generation) {
        const caller = callerFor(gateway, client, generation)
        setTimeout(() => keepLogging(caller), SETTLE_MS)
        return { caller, service: oneEntryService(caller), ready: check(caller) }
      },
    })
    served.then(checkUnasked).then(resolve, reject)
  })
}

/** Ends only when the scope names a tool that does not exist. */
async function serveOnPort(gateway: Gateway, { redisUrl, ...options }: HttpCommand): Promise<never> {
  const { url, token } = await serveHttp(gateway, options)
  warn(`Serving at ${url}${options.token || !options.requireToken ? '' : `\nAuthorization: Bearer ${token}`}`)
  const caller = callerWithEveryCapability(gateway)
  await checkScope(caller)
  keepLogging(caller)
  return new Promise(() => {})
}

async function checkScope(caller: Caller): Promise<void> {
  for (const warning of await caller.verifyScope()) warnOnce(warning)
}

function callerFor(gateway: Gateway, { name, capabilities }: ClientHello, generation: Generation): Caller {
  // A config may list the gateway itself. That gateway then serves nothing. An agent that runs under a server of this
  // config may well use the same config again, so another client is stopped only a few levels further down.
  if (gateway.config.depthIn(process.env) >= (name === CLIENT_NAME ? 1 : 3)) gateway.serveNothing()
  return gateway.caller({ capabilities, clientName: name, generation })
}

/** Some servers offer a tool only to a client that can answer questions. */
const callerWithEveryCapability = (gateway: Gateway): Caller =>
  gateway.caller({ capabilities: { sampling: {}, elicitation: { form: {}, url: {} } } })

/** Now, and after each edit of the config. */
function keepLogging(caller: Caller): void {
  void logProblems(caller)
  caller.gateway.onChange((change) => change ?? logProblems(caller))
}
