import { delimiter, dirname, resolve } from 'node:path'
import { messageOf } from '@sluice-mcp/wire'
import { readEnvFile } from './env-file.js'
import { createExpander, type Environment, type Expander } from './expand.js'
import { type RemoteLaunch, remoteLaunch } from './remote-launch.js'
import { isDisabled, type ServerEntry } from './server-entry.js'

export interface LocalLaunch {
  type: 'stdio'
  command: string
  args: string[]
  cwd: string
  /** The entry's own variables, on top of the inherited ones. */
  env: Environment
}

export type Launch = LocalLaunch | RemoteLaunch

export interface Surroundings {
  env: Environment
  /** The working folder of servers that name none. */
  cwd: string
  configPath: string | undefined
  /** A client has expanded the entry already, and the environment is the one that it made for the server. */
  verbatim?: boolean
}

export type LaunchPlan = { launch: Launch; variables: Map<string, string> } | { launch?: undefined; problem: string }

/** How to reach a server, or why it is left out. */
export function planLaunch(entry: ServerEntry, surroundings: Surroundings): LaunchPlan {
  if (isDisabled(entry)) return { problem: 'it is disabled' }
  const expander = createExpander(surroundings.env, surroundings.cwd)
  const unset = (): string => `${[...expander.unset].join(', ')} ${expander.unset.size > 1 ? 'are' : 'is'} not set`
  try {
    const launch = launchOf(entry, expander, surroundings)
    return expander.unset.size > 0 ? { problem: unset() } : { launch, variables: expander.used }
  } catch (error) {
    return { problem: expander.unset.size > 0 ? unset() : messageOf(error) }
  }
}

function launchOf(entry: ServerEntry, expander: Expander, { cwd, configPath, verbatim }: Surroundings): Launch {
  const expand = verbatim ? String : expander.expand
  const expandAll = (values: ServerEntry['env'] = {}): Record<string, string> =>
    Object.fromEntries(Object.entries(values).flatMap(([key, value]) => (value === null ? [] : [[key, expand(value)]])))
  const path = (value: string): string => resolve(configPath ? dirname(configPath) : cwd, expand(value))
  const type = typeOf(entry)

  if (type === 'stdio') {
    if (entry.command === undefined) throw new Error('it has no "command"')
    return {
      type,
      command: expand(entry.command),
      args: (entry.args ?? []).map(expand),
      cwd: entry.cwd === undefined ? cwd : path(entry.cwd),
      env: { ...(entry.envFile && readEnvFile(path(entry.envFile))), ...expandAll(entry.env) },
    }
  }
  return remoteLaunch(type, entry, expand)
}

function typeOf(entry: ServerEntry): Launch['type'] {
  const type = entry.type?.toLowerCase().replace(/^streamable[-_ ]?/, '')
  if (type === 'stdio' || type === 'http' || type === 'sse') return type
  if (type !== undefined && type !== 'local' && type !== 'remote') {
    throw new Error(`its type "${entry.type}" is not stdio, http or sse`)
  }
  if (entry.command !== undefined) return 'stdio'
  return entry.httpUrl === undefined ? 'auto' : 'http'
}

// Some servers read GROUPS, TOOLS and PRO_MODE too, and would scope themselves by Sluice's settings.
const OWN_VARIABLE = /^(?:SLUICE_.*|GROUPS|TOOLS|PRESET|PRO_MODE|STRIP_MARKDOWN)$/

/** The config files of the Sluice processes above this one. */
export const configsAbove = (env: Environment): string[] => env.SLUICE_CONFIGS_ABOVE?.split(delimiter) ?? []

export function inheritedEnvironment({ env, configPath, verbatim }: Surroundings): Environment {
  if (verbatim) return Object.fromEntries(Object.entries(env).filter(([name]) => !name.startsWith('SLUICE_')))
  return {
    ...Object.fromEntries(Object.entries(env).filter(([name]) => !OWN_VARIABLE.test(name))),
    ...(configPath && { SLUICE_CONFIGS_ABOVE: [...configsAbove(env), configPath].join(delimiter) }),
  }
}
