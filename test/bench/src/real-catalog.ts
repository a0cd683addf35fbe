import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { type Sandbox, stubServer } from '@sluice-mcp/test-kit'
import type { Tool } from '@sluice-mcp/wire'

export interface RealCatalog {
  servers: { server: string; tools: Tool[] }[]
  queries: string[]
}

export function readRealCatalog(data: string | undefined): RealCatalog {
  if (!data) throw new Error('Give the data folder.')
  const read = (path: string): string => readFileSync(join(data, path), 'utf8')
  const lines = read('search/real-catalog/queries.jsonl').trim().split('\n')
  return { servers: JSON.parse(read('real-catalog.json')), queries: lines.map((line) => JSON.parse(line).query) }
}

/** Writes a config whose servers replay these tool lists, and gives its path. */
export function replayConfig(sandbox: Sandbox, servers: RealCatalog['servers']): string {
  const entries = servers.map(({ server, tools }, at) => [server, stubServer(sandbox, `s${at}`, { tools }).entry])
  return sandbox.write('config.json', { mcpServers: Object.fromEntries(entries) })
}
