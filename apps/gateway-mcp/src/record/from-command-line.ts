import type { Via } from '@sluice-mcp/call-log'
import type { Environment } from '@sluice-mcp/catalog'
import { readSwitch } from '@sluice-mcp/scoping'
import { warn } from '../log.js'
import type { RecordOptions } from './recording.js'

export const recordFlags = {
  state: { type: 'string' },
  otel: { type: 'boolean' },
} as const

export interface RecordFlags {
  state?: string
  otel?: boolean
}

/** What a gateway that runs as a program records. OpenTelemetry is loaded only for `--otel`. */
export async function recordOptions(via: Via, { state, otel }: RecordFlags, env: Environment): Promise<RecordOptions> {
  return {
    via,
    stateFolder: state || undefined,
    debug: readSwitch('SLUICE_DEBUG', env.SLUICE_DEBUG) ? (line) => warn(`debug: ${line()}`) : undefined,
    tracer: otel ? (await import('./open-telemetry.js')).startOpenTelemetry() : undefined,
  }
}
