import { existsSync, readFileSync } from 'node:fs'
import { memoryOf, memoryOfTree, withoutReusedIds } from '@sluice-mcp/process-tree'
import * as z from 'zod'
import { folderIn, type GatewayFile, sweepFiles } from './files.js'
import { type GatewayReport, reportSchema, type ServerReport, VERSION } from './report.js'

interface Measured {
  memoryBytes: number | undefined
}

export interface LiveGateway extends GatewayReport, Measured {
  pid: number
  servers: (ServerReport & Measured)[]
}

/** The oldest first. No gateway is asked anything, so one that hangs is listed too. */
export async function listLiveGateways(stateFolder: string): Promise<LiveGateway[]> {
  if (!existsSync(folderIn(stateFolder))) return []
  const files = await withoutReusedIds(sweepFiles(stateFolder))
  return files.flatMap((file) => measure(file) ?? []).sort((a, b) => a.startedAt.localeCompare(b.startedAt))
}

function measure({ path, pid }: GatewayFile): LiveGateway | undefined {
  const report = readReport(path)
  if (!report) return undefined
  const servers = report.servers.map((server) => ({
    ...server,
    memoryBytes: server.pid === undefined ? undefined : memoryOfTree(server.pid),
  }))
  return { pid, ...report, memoryBytes: memoryOf(pid), servers }
}

function readReport(path: string): GatewayReport | undefined {
  try {
    const fileSchema = reportSchema.extend({ version: z.literal(VERSION) })
    const { version, ...report } = fileSchema.parse(JSON.parse(readFileSync(path, 'utf8')))
    return report
  } catch {
    return undefined // The gateway has just ended, or is of a later version.
  }
}
