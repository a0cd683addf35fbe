import { readdirSync, readFileSync, realpathSync } from 'node:fs'
import { join } from 'node:path'
import { fileURLToPath } from 'node:url'

interface Manifest {
  name: string
  license?: string
  private?: boolean
  bin?: Record<string, string>
  dependencies?: Record<string, string>
  devDependencies?: Record<string, string>
}

export const root: string = fileURLToPath(new URL('..', import.meta.url))

export const readManifest = (folder: string): Manifest => JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8'))

export const filesIn = (folder: string, ending: string): string[] =>
  readdirSync(folder, { recursive: true, encoding: 'utf8' })
    .filter((file) => file.endsWith(ending))
    .map((file) => join(folder, file))

/** A workspace and every workspace that is bundled into it. */
export function bundledWorkspaces(folder: string): string[] {
  const bundled = Object.keys(readManifest(folder).devDependencies ?? {})
    .filter((name) => name.startsWith('@sluice-mcp/') && name !== '@sluice-mcp/test-kit')
    .flatMap((name) => bundledWorkspaces(realpathSync(join(folder, 'node_modules', name))))
  return [...new Set([folder, ...bundled])]
}
