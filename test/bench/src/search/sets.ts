import { createHash } from 'node:crypto'
import { existsSync, readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import type { CatalogTool, Tool } from '@sluice-mcp/wire'
import { z } from 'zod'

const Servers = z.array(z.object({ server: z.string(), tools: z.array(z.custom<Tool>()) }))
const Query = z.object({
  query: z.string(),
  gold: z.array(z.object({ server: z.string(), tool: z.string() })),
  match: z.enum(['any', 'all-names']),
})
export type Query = z.infer<typeof Query>

export interface SearchSet {
  name: string
  tools: CatalogTool[]
  heldOut: Query[]
}

export function readTools(file: string): CatalogTool[] {
  return Servers.parse(JSON.parse(readFileSync(file, 'utf8'))).flatMap(({ server, tools }) =>
    tools.map((definition) => ({ id: `${server}/${definition.name}`, server, definition })),
  )
}

const isHeldOut = ({ query }: Query): boolean => createHash('sha256').update(query).digest().readUInt8() % 2 === 1

/** Each folder of `DATA/search` is a set: `queries.jsonl`, and `tools.json` there or `DATA/<set>.json`. */
export function readSets(data: string): SearchSet[] {
  return readdirSync(join(data, 'search')).map((name) => {
    const own = join(data, 'search', name, 'tools.json')
    const file = existsSync(own) ? own : join(data, `${name}.json`)
    const lines = readFileSync(join(data, 'search', name, 'queries.jsonl'), 'utf8')
      .trim()
      .split('\n')
    const queries = lines.map((line) => Query.parse(JSON.parse(line)))
    return { name, tools: readTools(file), heldOut: queries.filter(isHeldOut) }
  })
}

/** 0 to 1. For `any`, one right tool is enough; for `all-names`, it is the share of the right names that were found. */
export function recall({ gold, match }: Query, ids: string[]): number {
  const found = gold.filter(({ server, tool }) => ids.includes(`${server}/${tool}`))
  const names = (tools: Query['gold']): number => new Set(tools.map(({ tool }) => tool)).size
  return match === 'any' ? Math.min(found.length, 1) : names(found) / names(gold)
}
