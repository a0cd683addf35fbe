import { ScopeError } from './error.js'
import type { ScopeRequest } from './rules.js'

/** The scope's command-line flags, in the form that `util.parseArgs` takes. */
export const scopeFlags = {
  groups: { type: 'string', multiple: true },
  tools: { type: 'string', multiple: true },
  preset: { type: 'string', multiple: true },
  'pro-mode': { type: 'boolean' },
  'read-only': { type: 'boolean' },
  expose: { type: 'string' },
} as const

export interface ScopeFlags {
  groups?: string[] | undefined
  tools?: string[] | undefined
  preset?: string[] | undefined
  'pro-mode'?: boolean | undefined
  'read-only'?: boolean | undefined
  expose?: string | undefined
}

type Environment = Record<string, string | undefined>

/** A flag beats `SLUICE_NAME`, which beats `NAME`. An empty `NAME`, as in a config's template, counts as unset. */
export function readScopeRequest(flags: ScopeFlags, env: Environment): ScopeRequest {
  const variable = (name: string): string | undefined => env[`SLUICE_${name}`]?.trim() || env[name]?.trim() || undefined
  const list = (flag: 'groups' | 'tools' | 'preset'): string[] | undefined => {
    const ownVariable = `SLUICE_${flag.toUpperCase()}`
    const text = flags[flag]?.join(',') ?? env[ownVariable] ?? variable(flag.toUpperCase())
    const names = text?.split(',').flatMap((name) => name.trim() || [])
    // `--groups "$UNSET"` must not open every tool.
    if (names?.length !== 0) return names
    const source = !flags[flag] && ownVariable in env ? ownVariable : `--${flag}`
    throw new ScopeError('BAD_SETTING', `${source} needs at least one name.`)
  }
  const expose = flags.expose ?? (env.SLUICE_EXPOSE?.trim() || undefined)
  if (expose !== undefined && expose !== 'direct' && expose !== 'search') {
    throw new ScopeError('BAD_SETTING', `--expose must be "direct" or "search", not "${expose}".`)
  }
  // Flags win: a scope named on the command line is not widened by a PRO_MODE left in the environment.
  const scopedByFlag = [flags.groups, flags.tools, flags.preset].some((flag) => flag !== undefined)
  return {
    groups: list('groups'),
    tools: list('tools'),
    presets: list('preset'),
    proMode: flags['pro-mode'] ?? (!scopedByFlag && (readSwitch('PRO_MODE', variable('PRO_MODE')) ?? false)),
    readOnly: flags['read-only'] ?? readSwitch('SLUICE_READ_ONLY', env.SLUICE_READ_ONLY) ?? false,
    ...(expose && { expose }),
  }
}

/** Reads an on/off variable. Anything but the usual spellings is an error, never a silent "off". */
export function readSwitch(name: string, value: string | undefined): boolean | undefined {
  const word = value?.trim().toLowerCase()
  if (!word) return undefined
  if (['true', '1', 'yes', 'on'].includes(word)) return true
  if (['false', '0', 'no', 'off'].includes(word)) return false
  throw new ScopeError('BAD_SETTING', `${name} must be true or false, not "${value}".`)
}
