import { rmSync } from 'node:fs'
import { writePrivateFileSync } from '@sluice-mcp/user-files'
import { newFilePath, sweepFiles } from './files.js'
import { type GatewayReport, VERSION } from './report.js'

export interface Announcement {
  update(report: GatewayReport): void
  withdraw(): void
}

/** Makes a gateway known to `listLiveGateways`. Throws if the folder cannot be written. */
export function announceGateway(stateFolder: string, first: GatewayReport): Announcement {
  const path = newFilePath(stateFolder)
  const update = (report: GatewayReport): void =>
    writePrivateFileSync(path, JSON.stringify({ version: VERSION, ...report }))
  update(first)
  sweepFiles(stateFolder)
  return { update, withdraw: () => rmSync(path, { force: true }) }
}
