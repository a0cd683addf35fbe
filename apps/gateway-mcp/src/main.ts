import { setTimeout as sleep } from 'node:timers/promises'
import { messageOf } from '@sluice-mcp/wire'
import manifest from '../package.json' with { type: 'json' }
import { results } from './commands/results.js'
import type { Running } from './commands/running.js'
import { serve } from './commands/serve.js'
import { wrap } from './commands/wrap.js'
import { giveBackMemory } from './give-back-memory.js'
import { HELP } from './help.js'
import { warn } from './log.js'

const BAD_USAGE = 2
const STARTED_MS = 1000
const WIND_UP_MS = 4000

export async function main(): Promise<number> {
  const args = process.argv.slice(2)
  // What follows `--` is a wrapped server's.
  const own = args.includes('--') ? args.slice(0, args.indexOf('--')) : args
  const wantsHelp = own.includes('--help') || own.includes('-h')
  if (wantsHelp || own.includes('--version') || own.includes('-v')) {
    console.log(wantsHelp ? HELP : manifest.version)
    return 0
  }
  // Stdout carries the protocol alone, whatever a library logs.
  console.log = console.info = console.debug = console.error
  let running: Running | undefined
  try {
    running = await start(args)
    setTimeout(giveBackMemory, STARTED_MS).unref()
    await Promise.race([running.done, signalled()])
    return 0
  } catch (error) {
    warn(messageOf(error))
    await sleep(0) // A request that waited for the scope is told the same.
    return BAD_USAGE
  } finally {
    await running?.close()
  }
}

function start(args: string[]): Promise<Running> {
  const [command, ...rest] = args
  if (command === 'wrap') return wrap(rest, process.env)
  if (command === 'results') return results(rest, process.env)
  return serve(args, process.env)
}

async function signalled(): Promise<void> {
  await new Promise((resolve) => {
    for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP']) process.on(signal, resolve)
  })
  // The last answers never leave if the client has stopped reading.
  setTimeout(() => process.exit(0), WIND_UP_MS)
}
