// Each gateway has one file. Its name holds the process's id and start time, since an id alone may be used again.
import { readdirSync, rmSync } from 'node:fs'
import { join } from 'node:path'
import { isAlive, ownStartStamp } from '@sluice-mcp/process-tree'

export interface GatewayFile {
  path: string
  pid: number
  startStamp: number
}

const FILE_NAME = /^(\d+)-(\d+)-\d+\.json$/

let gatewaysInThisProcess = 0

export const folderIn = (stateFolder: string): string => join(stateFolder, 'gateways')

export function newFilePath(stateFolder: string): string {
  return join(folderIn(stateFolder), `${process.pid}-${ownStartStamp()}-${gatewaysInThisProcess++}.json`)
}

/** Removes the files of gateways that were killed, and gives the others. */
export function sweepFiles(stateFolder: string): GatewayFile[] {
  const files: GatewayFile[] = []
  for (const name of readdirSync(folderIn(stateFolder))) {
    const [, pid, startStamp] = FILE_NAME.exec(name) ?? []
    const path = join(folderIn(stateFolder), name)
    if (pid === undefined) continue
    if (isAlive(Number(pid))) files.push({ path, pid: Number(pid), startStamp: Number(startStamp) })
    else rmSync(path, { force: true })
  }
  return files
}
