import { join } from 'node:path'
import { fileURLToPath } from 'node:url'
import { pathsIn, readJsonFile } from '@sluice-mcp/user-files'
import * as z from 'zod'

const workspaceSchema = z.object({ folder: z.string().default('') })

/** The local folders that VS Code, or an editor built on it, has opened. */
export const openedFolders = (userFolder: string): string[] =>
  pathsIn(join(userFolder, 'workspaceStorage'))
    .map((storage) => readJsonFile(join(storage, 'workspace.json'), workspaceSchema).folder)
    .filter((uri) => uri.startsWith('file:///'))
    .map((uri) => fileURLToPath(uri))
