import { firstSentence, type MissingServer, type SearchResult, summaryLine } from '@sluice-mcp/catalog'
import { type CatalogTool, isReadOnly, oneLine } from '@sluice-mcp/wire'
import type { ScopedView } from '../gateway-core.js'

const readOnlyMark = (tool: CatalogTool): string => (isReadOnly(tool) ? ' [read]' : '')

/** A hit this close to the best may be the one that is meant. */
const CLOSE = 0.9
/** Below this, a hit is only named. */
const FAR = 0.65
/** Characters that an answer may reach by showing close hits whole. */
const ROOM_FOR_CLOSE_HITS = 700

/** A hit that is whole enough to call. */
export const hitLine = (tool: CatalogTool): string => summaryLine(tool) + readOnlyMark(tool)

/** One line for each hit. The first is whole, and the others get shorter as it leads them. */
export function hitLines({ hits, closeness }: SearchResult): string[] {
  let length = 0
  return hits.map((tool, at) => {
    const line = lineFor(tool, at === 0 ? 1 : (closeness[at] ?? 0), ROOM_FOR_CLOSE_HITS - length)
    length += line.length
    return line
  })
}

function lineFor(tool: CatalogTool, closeness: number, room: number): string {
  if (closeness >= CLOSE) {
    const whole = hitLine(tool)
    if (closeness === 1 || whole.length <= room) return whole
  }
  const sentence = closeness >= FAR ? firstSentence(tool.definition) : ''
  return `${oneLine(tool.id)}(…) ${sentence}`.trimEnd() + readOnlyMark(tool)
}

export function toolCounts(view: ScopedView): Map<string, number> {
  const counts = new Map<string, number>()
  for (const { server } of view.index.tools) counts.set(server, (counts.get(server) ?? 0) + 1)
  return counts
}

export function serverLines(view: ScopedView): string[] {
  const lines = [...toolCounts(view)].map(([server, count]) => {
    const first = view.index.tools.filter((tool) => tool.server === server).slice(0, 4)
    return `${server} (${count}): ${first.map(({ definition }) => definition.name).join(', ')}${count > 4 ? ', …' : ''}`
  })
  return lines.length > 0 ? [...lines, 'Give server to list its tools.'] : ['No tools.']
}

/** Followed by the server's own instructions. */
export function serverToolLines(view: ScopedView, server: string): string[] {
  const tools = view.index.tools.filter((tool) => tool.server === server)
  const instructions = view.catalog.listed.get(server)?.listing?.instructions?.trim()
  if (tools.length === 0) return [`${server} has no tools.`]
  return [
    ...tools.map((tool) => `${tool.id} ${firstSentence(tool.definition)}`.trimEnd() + readOnlyMark(tool)),
    ...(instructions ? [`\nInstructions of ${server}:\n${instructions}`] : []),
  ]
}

/** The whole error is shown only when that server was asked for. */
export function missingLines(missing: MissingServer[], whole: boolean): string[] {
  const starting = missing.filter(({ error }) => error === undefined).map(({ server }) => server)
  return [
    ...(starting.length > 0 ? [`Still starting, so missing here: ${starting.join(', ')}.`] : []),
    ...missing.flatMap(({ error }) => (whole ? error?.message : error?.summary.slice(0, 200)) ?? []),
  ]
}
