import { existsSync, readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import type { Endpoint } from '@sluice-mcp/local-socket'
import { ownPidNamespace } from '@sluice-mcp/process-tree/pid-namespace'
import { recordFolder } from './identity.js'

export const FORMAT = 1

/** How to reach a daemon. Only its user can read this file. */
export interface DaemonRecord extends Endpoint {
  format: number
  pid: number
  pidNamespace?: number
  build: string
  folder: string
  config: string | undefined
}

export type StoredRecord = DaemonRecord & { path: string }

export function readRecord(path: string): DaemonRecord | undefined {
  try {
    const record: DaemonRecord = JSON.parse(readFileSync(path, 'utf8'))
    return record.format === FORMAT && typeof record.socket === 'string' ? record : undefined
  } catch {
    return undefined
  }
}

export function listRecords(): StoredRecord[] {
  const names = existsSync(recordFolder) ? readdirSync(recordFolder).filter((name) => name.endsWith('.json')) : []
  return names.flatMap((name) => {
    const path = join(recordFolder, name)
    const record = readRecord(path)
    return record ? { ...record, path } : []
  })
}

/** Only for a daemon whose socket is open, which shows that its id has not gone to another process. */
export function signalDaemon({ pid, pidNamespace }: DaemonRecord, signal: 'SIGCONT' | 'SIGKILL'): void {
  try {
    if (pidNamespace === ownPidNamespace()) process.kill(pid, signal)
  } catch {} // It has ended, or this is Windows, which has no SIGCONT.
}
