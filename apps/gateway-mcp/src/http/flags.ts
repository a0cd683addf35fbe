import type { Environment } from '@sluice-mcp/catalog'
import { GatewayError } from '../error.js'
import type { HttpOptions } from './options.js'

export const httpFlags = {
  http: { type: 'string' },
  host: { type: 'string' },
  'allow-host': { type: 'string', multiple: true },
  'no-token': { type: 'boolean' },
  redis: { type: 'string' },
  'session-idle': { type: 'string' },
} as const

interface HttpFlags {
  http?: string
  host?: string
  'allow-host'?: string[]
  'no-token'?: boolean
  redis?: string
  'session-idle'?: string
}

export interface HttpCommand extends HttpOptions {
  redisUrl: string | undefined
}

const WEEK_SECONDS = 7 * 24 * 3600

export function readHttpFlags(flags: HttpFlags, env: Environment): HttpCommand | undefined {
  const { http, host, 'allow-host': allowed, 'session-idle': idle } = flags
  if (http === undefined) {
    const stray = Object.keys(httpFlags).find((flag) => flag in flags)
    if (stray) throw new GatewayError('BAD_USAGE', `--${stray} needs --http PORT.`)
    return undefined
  }
  // `--host "$UNSET"` would listen on every address.
  if (host?.trim() === '') throw new GatewayError('BAD_USAGE', '--host needs an address.')
  return {
    port: wholeNumber('--http', http, 0, 65_535),
    host: host?.replace(/^\[(.*)\]$/, '$1'),
    allowedHosts: allowed?.flatMap((list) => list.split(',').flatMap((name) => name.trim() || [])),
    token: env.SLUICE_TOKEN?.trim() || undefined,
    requireToken: !flags['no-token'],
    redisUrl: flags.redis ?? (env.SLUICE_REDIS_URL?.trim() || undefined),
    limits: idle === undefined ? {} : { sessionIdleMs: wholeNumber('--session-idle', idle, 1, WEEK_SECONDS) * 1000 },
  }
}

function wholeNumber(flag: string, text: string, least: number, most: number): number {
  if (/^\d+$/.test(text) && Number(text) >= least && Number(text) <= most) return Number(text)
  throw new GatewayError('BAD_USAGE', `${flag} takes a number from ${least} to ${most}, not "${text}".`)
}
