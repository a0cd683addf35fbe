// Each gateway has one file. Its name holds the process's pid namespace, id and start time, since an id alone may be used again.
import { existsSync, readdirSync, rmSync, statSync } from 'node:fs'
import { join } from 'node:path'
import { isAlive, ownStartStamp } from '@sluice-mcp/process-tree'
import { ownPidNamespace } from '@sluice-mcp/process-tree/pid-namespace'

export interface GatewayFile {
  path: string
  pid: number
  startStamp: number
}

const FILE_NAME = /^(\d+)-(\d+)-(\d+)-\d+\.json$/
/** A gateway in another namespace cannot be seen from here. It is taken to be gone when its file is this old. */
const ABANDONED_MS = 30 * 24 * 3600_000

let gatewaysInThisProcess = 0

export const folderIn = (stateFolder: string): string => join(stateFolder, 'gateways')

export function newFilePath(stateFolder: string): string {
  const name = [ownPidNamespace(), process.pid, ownStartStamp(), gatewaysInThisProcess++].join('-')
  return join(folderIn(stateFolder), `${name}.json`)
}

/** Removes the files of gateways that were killed, and gives the others of this pid namespace. */
export function sweepFiles(stateFolder: string): GatewayFile[] {
  const files: GatewayFile[] = []
  for (const name of readdirSync(folderIn(stateFolder))) {
    const [, namespace, pid, startStamp] = FILE_NAME.exec(name) ?? []
    const path = join(folderIn(stateFolder), name)
    if (pid === undefined) continue
    const isInSight = Number(namespace) === ownPidNamespace()
    const isGone = isInSight ? !isAlive(Number(pid)) : ageOf(path) > ABANDONED_MS
    if (isGone) rmSync(path, { force: true })
    else if (isInSight) files.push({ path, pid: Number(pid), startStamp: Number(startStamp) })
  }
  return files
}

export const hasLiveGateways = (stateFolder: string): boolean =>
  existsSync(folderIn(stateFolder)) && sweepFiles(stateFolder).length > 0

const ageOf = (path: string): number => Date.now() - (statSync(path, { throwIfNoEntry: false })?.mtimeMs ?? 0)
