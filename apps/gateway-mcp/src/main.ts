import { setTimeout as sleep } from 'node:timers/promises'
import { openRedisStore } from '@sluice-mcp/results'
import { messageOf } from '@sluice-mcp/wire'
import manifest from '../package.json' with { type: 'json' }
import type { Caller } from './caller.js'
import { HELP, readCommandLine } from './command-line.js'
import { type Gateway, openGateway } from './gateway.js'
import type { HttpCommand } from './http/flags.js'
import { serveHttp } from './http/serve-http.js'
import { warn, warnOnce } from './log.js'
import { logProblems } from './log-problems.js'
import { serveStdio } from './stdio/serve-stdio.js'
import { watchConfig } from './watch-config.js'

const BAD_USAGE = 2
/** First discoveries start after this, so that they do not compete with the first answers. */
const SETTLE_MS = 100
const SILENT_CLIENT_MS = 2000
const WIND_UP_MS = 4000

export async function main(): Promise<number> {
  let gateway: Gateway | undefined
  try {
    const command = readCommandLine(process.argv.slice(2), process.env)
    if (command.show) {
      console.log(command.show === 'help' ? HELP : manifest.version)
      return 0
    }
    // Stdout carries the protocol alone, whatever a library logs.
    console.log = console.info = console.debug = console.error
    const redisUrl = command.http?.redisUrl
    const store = redisUrl === undefined ? undefined : await openRedisStore(redisUrl, warnOnce)
    gateway = openGateway(command.config, { ...command.options, store })
    watchConfig(gateway, (message) => {
      warn(message)
      gateway?.host?.()?.onNotification?.({
        method: 'notifications/message',
        params: { level: 'error', logger: 'sluice', data: message },
      })
    })
    await Promise.race([command.http ? serveOnPort(gateway, command.http) : serve(gateway), signalled()])
    return 0
  } catch (error) {
    warn(messageOf(error))
    await sleep(0) // A request that waited for the scope is told the same.
    return BAD_USAGE
  } finally {
    await gateway?.close()
  }
}

/** Ends when the client leaves. Fails when the scope names a tool that does not exist. */
function serve(gateway: Gateway): Promise<void> {
  return new Promise((resolve, reject) => {
    let checked: Promise<void> | undefined
    const check = (caller: Caller): Promise<void> => {
      checked = caller.verifyScope().then((warnings) => warnings.forEach(warnOnce))
      checked.catch(reject)
      return checked
    }
    const prepare = (caller: Caller): Promise<void> => {
      setTimeout(() => keepLogging(caller), SETTLE_MS)
      return check(caller)
    }
    // Someone who tries the command by hand sends nothing, and should still hear of a wrong name.
    const checkUnasked = (): Promise<void> | undefined =>
      checked ? undefined : check(callerWithEveryCapability(gateway))
    setTimeout(checkUnasked, SILENT_CLIENT_MS)
    serveStdio(gateway, prepare).then(checkUnasked).then(resolve, reject)
  })
}

/** Ends only when the scope names a tool that does not exist. */
async function serveOnPort(gateway: Gateway, { redisUrl, ...options }: HttpCommand): Promise<never> {
  const { url, token } = await serveHttp(gateway, options)
  warn(`Serving at ${url}${options.token || !options.requireToken ? '' : `\nAuthorization: Bearer ${token}`}`)
  const caller = callerWithEveryCapability(gateway)
  for (const warning of await caller.verifyScope()) warnOnce(warning)
  keepLogging(caller)
  return new Promise(() => {})
}

/** Some servers offer a tool only to a client that can answer questions. */
const callerWithEveryCapability = (gateway: Gateway): Caller =>
  gateway.caller({ capabilities: { sampling: {}, elicitation: { form: {}, url: {} } } })

/** Now, and after each edit of the config. */
function keepLogging(caller: Caller): void {
  void logProblems(caller)
  caller.gateway.onChange((change) => change ?? logProblems(caller))
}

async function signalled(): Promise<void> {
  await new Promise((resolve) => {
    for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP']) process.on(signal, resolve)
  })
  // The last answers never leave if the client has stopped reading.
  setTimeout(() => process.exit(0), WIND_UP_MS)
}
