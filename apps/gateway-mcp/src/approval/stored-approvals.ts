// One small file for each "always", read whenever it is needed: gateways need no lock, and a revocation holds at once.
import { hash } from 'node:crypto'
import { readdir, readFile, rm } from 'node:fs/promises'
import { join } from 'node:path'
import type { Upstream } from '@sluice-mcp/catalog'
import { realPath, sluiceFolders, writePrivateFile } from '@sluice-mcp/user-files'
import type { CatalogTool } from '@sluice-mcp/wire'
import * as z from 'zod'

const FORMAT = 1

const storedSchema = z.object({
  format: z.literal(FORMAT),
  config: z.string(),
  server: z.string(),
  tool: z.string(),
  /** A hash of the server's command, arguments and variables, or of its URL and headers. */
  launch: z.string(),
  approvedAt: z.string(),
})

export type StoredApproval = z.infer<typeof storedSchema>
type Subject = Pick<StoredApproval, 'config' | 'server' | 'tool' | 'launch'>

const digest = (value: unknown): string => hash('sha256', JSON.stringify(value)).slice(0, 32)
const folderIn = (stateFolder = sluiceFolders().state): string => join(stateFolder, 'approvals')
const pathOf = ({ config, server, tool, launch }: Subject, stateFolder?: string): string =>
  join(folderIn(stateFolder), `${digest([config, server, tool, launch])}.json`)

export function approvalFor(configPath: string, { server, definition }: CatalogTool, upstream: Upstream): Subject {
  // A server that names no folder runs wherever the client does, and is the same server in each project.
  const launch = upstream.entry.cwd === undefined ? { ...upstream.launch, cwd: undefined } : upstream.launch
  return { config: realPath(configPath), server, tool: definition.name, launch: digest(launch) }
}

export const isStored = async (subject: Subject, stateFolder: string | undefined): Promise<boolean> =>
  (await read(pathOf(subject, stateFolder))) !== undefined

export function storeApproval(subject: Subject, stateFolder: string | undefined): Promise<void> {
  const approval: StoredApproval = { format: FORMAT, ...subject, approvedAt: new Date().toISOString() }
  return writePrivateFile(pathOf(subject, stateFolder), JSON.stringify(approval))
}

/** Of every config, the oldest first. */
export async function listApprovals(): Promise<StoredApproval[]> {
  const names = await readdir(folderIn()).catch((error: NodeJS.ErrnoException) =>
    error.code === 'ENOENT' ? [] : Promise.reject(error),
  )
  const approvals: StoredApproval[] = []
  for (const name of names) {
    const approval = await read(join(folderIn(), name))
    if (approval) approvals.push(approval)
  }
  return approvals.sort((a, b) => a.approvedAt.localeCompare(b.approvedAt))
}

export const revokeApproval = (approval: StoredApproval): Promise<void> => rm(pathOf(approval), { force: true })

/** A file that is missing, damaged or of a later format approves nothing. */
async function read(path: string): Promise<StoredApproval | undefined> {
  try {
    return storedSchema.parse(JSON.parse(await readFile(path, 'utf8')))
  } catch {
    return undefined
  }
}
