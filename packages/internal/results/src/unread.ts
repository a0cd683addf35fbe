// An agent that cannot call `read_result` gets a result whole by making the call again.
// The process that sent a preview remembers it, so a new session starts with previews again.
// That it was read is marked in the store, since another process may serve `read_result`.
import { hash } from 'node:crypto'
import { type CatalogTool, stringifyJson } from '@sluice-mcp/wire'
import { originalOf } from './ids.js'
import type { ReadSettings, ShapeSettings } from './settings.js'

const MAX_REMEMBERED = 1000
/** Comparing holds up other calls, so a longer text has to be the very same. */
const MAX_COMPARED_LENGTH = 16_000_000
/** Such as a time, a duration, a request's id, or the ref of an element, which counts snapshots. */
const WORD_WITH_DIGIT = /(?<![\w-])[A-Za-z_-]*\d[\w.:-]*/g

/** The id of the last preview of each call, the oldest first. */
const previews = new Map<string, string>()

const readMark = (id: string): string => `${originalOf(id)}-read`

function callKey(tool: CatalogTool, { owner, agent, args = {} }: ShapeSettings): string {
  const sortedArgs = Object.entries(args).sort(([a], [b]) => (a < b ? -1 : 1))
  return hash('sha256', stringifyJson([owner, agent, tool.id, sortedArgs]))
}

export function rememberPreview(id: string, tool: CatalogTool, settings: ShapeSettings): void {
  const key = callKey(tool, settings)
  previews.delete(key)
  previews.set(key, originalOf(id))
  const [oldest] = previews.keys()
  if (oldest && previews.size > MAX_REMEMBERED) previews.delete(oldest)
}

export async function markRead(id: string, { store, owner }: ReadSettings): Promise<void> {
  // Without the mark a repeated call comes whole, which loses nothing.
  await store.put(owner, readMark(id), '').catch(() => {})
}

export const wasRead = async (id: string, { store, owner }: ReadSettings): Promise<boolean> =>
  (await store.slice(owner, readMark(id), 0, 0)) !== undefined

/** Whether this call's last preview stands for one of these texts, apart from its numbers, and was never read. */
export async function repeatsUnread(texts: string[], tool: CatalogTool, settings: ShapeSettings): Promise<boolean> {
  const { store, owner } = settings
  const id = previews.get(callKey(tool, settings))
  if (!id || (await wasRead(id, settings))) return false
  const stored = await store.slice(owner, id, 0, Number.POSITIVE_INFINITY)
  return stored !== undefined && [...new Set(texts)].some((text) => areAlike(text, stored.text))
}

/** Many tools never give the very same text twice. */
function areAlike(text: string, earlier: string): boolean {
  if (text === earlier) return true
  if (Math.max(text.length, earlier.length) > MAX_COMPARED_LENGTH) return false
  return text.replace(WORD_WITH_DIGIT, '0') === earlier.replace(WORD_WITH_DIGIT, '0')
}
