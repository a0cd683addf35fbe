import type { SearchResult } from '@sluice-mcp/catalog'
import { BASE_TOOLS } from '@sluice-mcp/wire'
import * as z from 'zod'
import { baseTool, budgeted, count, textResult } from './base-tool.js'
import { takeMissedInstructions } from './instructions.js'
import { hitLines, missingLines, serverLines, serverToolLines } from './tool-lines.js'

const MAX_HITS = 50
const NO_SERVERS = textResult("No tools: the user's config has no servers.")

const withinBounds = (limit: number): number => Math.min(Math.max(Math.floor(limit), 1), MAX_HITS)

function adviceFor({ hits, weak }: SearchResult): string[] {
  const advice = 'Try other words, or browse: omit query.'
  if (hits.length === 0) return [`No match. ${advice}`]
  return weak ? [`No good match. ${advice}`] : []
}

export const searchTools = baseTool({
  name: BASE_TOOLS.search,
  description: "Find tools by what they do. Without query: the servers, or one server's tools.",
  readOnly: true,
  input: z.strictObject({ query: z.string(), server: z.string(), limit: count }).partial(),
  async run({ query, server: typed, limit }, caller, _, self) {
    if (Object.keys(caller.gateway.config.servers).length === 0 && !caller.gateway.options.saved) return NO_SERVERS
    const server = typed?.trim() || undefined
    let lines: string[]
    let instructions: string | undefined
    if (query?.trim()) {
      const found = await caller.search(query, { server, limit: limit === undefined ? undefined : withinBounds(limit) })
      lines = [...hitLines(found), ...adviceFor(found)]
      const [best] = found.hits
      instructions = best && takeMissedInstructions(caller.view, best.server)
    } else {
      if (server) caller.requireServer(server)
      await caller.discover({ servers: (name) => !server || name === server, forTools: true, lists: ['tools'] })
      lines = server ? serverToolLines(caller.view, server) : serverLines(caller.view)
    }
    const missing = caller.view.missing.filter((candidate) => !server || candidate.server === server)
    const found = server && missing.length > 0 ? [] : lines
    const texts = [
      [...found, ...missingLines(missing, server !== undefined)].join('\n'),
      ...(instructions ? [instructions] : []),
    ]
    return budgeted({ content: texts.map((text) => ({ type: 'text', text })) }, caller, self)
  },
})
