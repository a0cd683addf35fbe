import { existsSync } from 'node:fs'
import { isObject } from '@sluice-mcp/wire'
import type { Entry } from '../client.js'

/** The gateway would get these too, and load the server's code or take its debugging port. */
const INTRUSIVE_NODE_OPTION = /^(?:-r$|--(?:require|import|inspect|(?:experimental-)?(?:loader|permission)))/

export const isSandboxed = (entry: Entry): boolean => Boolean(entry.sandboxEnabled)

/** Why wrapping would break this entry, or weaken its guard. */
export function obstacleIn(entry: Entry, [command = '', ...args]: string[]): string | undefined {
  if (isSandboxed(entry)) return 'it runs in a sandbox'
  if (isObject(entry.dev) && entry.dev.debug) return 'the editor attaches a debugger to its command'
  if ((entry.experimental_environment ?? 'local') !== 'local' || entry.remote === true)
    return 'it runs on another machine'
  if (args.length === 0 && /\s/.test(command) && !existsSync(command) && !/^[$~]\S*[\\/]/.test(command)) {
    return 'its command is a whole command line. Put the arguments in "args"'
  }
  return hasIntrusiveNodeOptions(entry.env ?? entry.environment)
    ? "its NODE_OPTIONS would apply to the gateway's Node too"
    : undefined
}

function hasIntrusiveNodeOptions(env: unknown): boolean {
  const options = isObject(env) ? String(env.NODE_OPTIONS ?? '').split(/\s+/) : []
  return options
    .filter((option) => option.startsWith('-'))
    .some((option) => INTRUSIVE_NODE_OPTION.test(option) || !process.allowedNodeEnvironmentFlags.has(option))
}

/** The tools that an entry limits its server to. Copilot CLI writes `*` for all of them. */
export function allowListOf(entry: Entry): string[] | undefined {
  const given = entry.includeTools ?? entry.enabled_tools ?? entry.tools
  const list = typeof given === 'string' ? given.split(',') : given
  return Array.isArray(list) && !list.includes('*') ? list.map(String) : undefined
}
