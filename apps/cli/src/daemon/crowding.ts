import { statSync } from 'node:fs'
import { isAlive } from '@sluice-mcp/process-tree'
import { type DaemonRecord, listRecords } from './record.js'

const MAX_DAEMONS = 8
const MAX_PER_FOLDER = 4

/**
 * Whether so many daemons were used after this one that it should leave. Each daemon asks for itself while it is idle,
 * so the oldest leave first, and none in the middle of a command.
 */
export function isCrowdedOut(recordPath: string, { folder }: DaemonRecord): boolean {
  const ownUse = lastUse(recordPath)
  // A daemon that was killed leaves its record behind.
  const newer = listRecords().filter(({ path, pid }) => lastUse(path) > ownUse && isAlive(pid))
  const inSameFolder = newer.filter((record) => record.folder === folder)
  return newer.length >= MAX_DAEMONS || inSameFolder.length >= MAX_PER_FOLDER
}

/** A daemon touches its record after each command. */
const lastUse = (recordPath: string): number => statSync(recordPath, { throwIfNoEntry: false })?.mtimeMs ?? 0
