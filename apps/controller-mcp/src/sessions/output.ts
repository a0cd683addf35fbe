import { digest, type LogEntry } from '@sluice-mcp/claude-process'
import { unlessEmpty } from '../answer.js'
import { PAGE_LENGTH } from '../page.js'
import type { OwnProcess } from './own-process.js'
import { statusOf } from './report.js'

interface OutputRequest {
  cursor?: number
  tailLines?: number
  raw?: boolean
}

export function readOutput(own: OwnProcess, { cursor, tailLines, raw }: OutputRequest): object {
  const { session } = own
  const slice = session.log.since(cursor)
  const skipped = tailLines === undefined ? 0 : tailStart(slice.entries, tailLines, raw === true)
  const entries = slice.entries.slice(skipped)
  const { covered, ...page } = raw ? rawPage(entries) : digestPage(entries)
  return {
    ...statusOf(own),
    ...page,
    stderr: unlessEmpty(session.stderr.trim()),
    droppedEvents: slice.dropped || undefined,
    cursor: slice.start + skipped + covered,
    more: covered < entries.length || undefined,
  }
}

/** In a digest only the entries that show count as lines. */
function tailStart(entries: LogEntry[], lines: number, raw: boolean): number {
  const shows = ({ events }: LogEntry): boolean => raw || events.some(({ type }) => /^(text|tool_call)$/.test(type))
  return entries.flatMap((entry, index) => (shows(entry) ? index : [])).at(-lines) ?? 0
}

function rawPage(entries: LogEntry[]): { events: object[]; covered: number } {
  const events: object[] = []
  let length = 0
  for (const { raw, bytes } of entries) {
    length += bytes
    if (length > PAGE_LENGTH && events.length > 0) break
    events.push(raw)
  }
  return { events, covered: events.length }
}

function digestPage(entries: LogEntry[]): Record<string, unknown> & { covered: number } {
  const { text, partial, tools, results, covered } = digest(entries, PAGE_LENGTH)
  return {
    text: unlessEmpty(text),
    partial: unlessEmpty(partial),
    tools: unlessEmpty(tools),
    results: unlessEmpty(results),
    covered,
  }
}
