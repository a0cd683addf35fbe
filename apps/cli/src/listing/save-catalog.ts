import { hash } from 'node:crypto'
import { existsSync, lstatSync, readFileSync, rmSync } from 'node:fs'
import { join, resolve } from 'node:path'
import type { GatewayCore } from '@sluice-mcp/gateway-mcp'
import { sluiceFolders, writePrivateFile } from '@sluice-mcp/user-files'
import { type CatalogTool, stringifyJson } from '@sluice-mcp/wire'
import type { Shell } from '../shell/shell.js'
import { byServer, catalogTools, parseCatalog } from './catalog-file.js'
import { perListing } from './per-listing.js'

const SKILL = join('.claude', 'skills', 'mcp-management')

export interface Saved {
  path: string
  tools: number
  /** The servers that it lacks. */
  lacking: string[]
}

/** Saves every tool that is not denied, whatever the command's scope: a narrow listing must not shrink the file. */
export async function saveCatalog(
  gateway: GatewayCore,
  folder: string,
  shell: Shell,
  out: string | undefined,
): Promise<Saved> {
  const view = gateway.view({})
  const inSkill = existsSync(join(folder, SKILL))
  const cached = join(
    sluiceFolders().cache,
    'projects',
    hash('sha256', `${folder}\0${gateway.config.path}`).slice(0, 16),
  )
  const path =
    out === undefined ? join(inSkill ? join(folder, SKILL, 'assets') : cached, 'tools.json') : resolve(shell.cwd, out)

  const file = perListing(view, `file ${path}`, () => {
    const missing = view.missing.map(({ server }) => server)
    const kept =
      missing.length > 0
        ? earlierTools(path).filter((tool) => missing.includes(tool.server) && view.decide(tool).callable)
        : []
    const tools = [...view.index.tools, ...kept]
    const servers = byServer(
      tools,
      view.servers.filter(({ listing }) => listing).map(({ name }) => name),
    )
    const lacking = missing.filter((name) => !servers.some(({ server }) => server === name))
    return { bytes: Buffer.from(`${stringifyJson(servers, 2)}\n`), tools: tools.length, lacking, stamp: '' }
  })
  if (out !== undefined) await shell.save(out, file.bytes)
  else if (file.stamp !== stampOf(path)) {
    await write(path, file.bytes, inSkill)
    file.stamp = stampOf(path)
  }
  return { path, tools: file.tools, lacking: file.lacking }
}

function stampOf(path: string): string {
  const stats = lstatSync(path, { throwIfNoEntry: false })
  return `${stats?.ctimeMs} ${stats?.size}`
}

/** A server that is down today keeps its part of a file that is under version control. */
function earlierTools(path: string): CatalogTool[] {
  try {
    return lstatSync(path).isFile() ? parseCatalog(readFileSync(path, 'utf8'), path).flatMap(catalogTools) : []
  } catch {
    return []
  }
}

async function write(path: string, bytes: Buffer, shared: boolean): Promise<void> {
  const stats = lstatSync(path, { throwIfNoEntry: false })
  // A repository could ship this name as a link to any file of the user's.
  if (stats?.isSymbolicLink()) rmSync(path)
  else if (stats?.size === bytes.length && readFileSync(path).equals(bytes)) return
  await (shared ? (await import('atomically')).writeFile(path, bytes) : writePrivateFile(path, bytes))
}
