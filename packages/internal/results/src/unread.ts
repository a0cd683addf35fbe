// An agent that cannot call `read_result` gets a result whole by making the call again.
// The process that sent a preview remembers it, so a new session starts with previews again.
// That it was read is marked in the store, since another process may serve `read_result`.

import { hash } from 'node:crypto'
import { type CatalogTool, stringifyJson } from '@sluice-mcp/wire'
import QuickLRU from 'quick-lru'
import { originalOf } from './ids.js'
import type { ReadSettings, ShapeSettings } from './settings.js'
import { withoutPageNumber } from './snapshot-lines.js'

const MAX_REMEMBERED = 1000
/** Comparing holds up other calls, so a longer text has to be the very same. */
const MAX_COMPARED_LENGTH = 16_000_000
/** Such as a time, a duration or a request's id. */
const WORD_WITH_DIGIT = /(?<![\w-])[A-Za-z_-]*\d[\w.:-]*/g

interface LastPreview {
  id: string
  /** The call before it had gone unread too, and its result differed only in numbers. */
  isSecondTry?: boolean
}

/** For each call. */
const previews = new QuickLRU<string, LastPreview>({ maxSize: MAX_REMEMBERED })

const readMark = (id: string): string => `${originalOf(id)}-read`

function callKey(tool: CatalogTool, { owner, agent, args = {} }: ShapeSettings): string {
  const sortedArgs = Object.entries(args).sort(([a], [b]) => (a < b ? -1 : 1))
  return hash('sha256', stringifyJson([owner, agent, tool.id, sortedArgs]))
}

export function rememberPreview(id: string, tool: CatalogTool, settings: ShapeSettings): void {
  const key = callKey(tool, settings)
  const isSecondTry = previews.get(key)?.isSecondTry
  previews.set(key, { id: originalOf(id), isSecondTry })
}

export async function markRead(id: string, { store, owner }: ReadSettings): Promise<void> {
  // Without the mark a repeated call comes whole, which loses nothing.
  await store.put(owner, readMark(id), '').catch(() => {})
}

export const wasRead = async (id: string, { store, owner }: ReadSettings): Promise<boolean> =>
  (await store.slice(owner, readMark(id), 0, 0)) !== undefined

/**
 * Whether this call's last preview stands for one of these texts, and was never read. Some tools never give the very
 * same text twice, so at the third try its numbers may differ.
 */
export async function repeatsUnread(texts: string[], tool: CatalogTool, settings: ShapeSettings): Promise<boolean> {
  const last = previews.get(callKey(tool, settings))
  if (!last) return false
  const earlier = await unreadText(last.id, settings)
  const matches = (normalize: (text: string) => string): boolean =>
    earlier !== undefined && [...new Set(texts)].some((text) => areSame(text, earlier, normalize))
  if (matches(withoutPageNumbers)) return true
  const isAlike = matches((text) => text.replace(WORD_WITH_DIGIT, '0'))
  const isThirdTry = isAlike && last.isSecondTry === true
  last.isSecondTry = isAlike && !isThirdTry
  return isThirdTry
}

async function unreadText(id: string, settings: ReadSettings): Promise<string | undefined> {
  if (await wasRead(id, settings)) return undefined
  const stored = await settings.store.slice(settings.owner, id, 0, Number.POSITIVE_INFINITY)
  return stored?.text
}

const withoutPageNumbers = (text: string): string => text.split('\n').map(withoutPageNumber).join('\n')

function areSame(text: string, earlier: string, normalize: (text: string) => string): boolean {
  if (text === earlier) return true
  return Math.max(text.length, earlier.length) <= MAX_COMPARED_LENGTH && normalize(text) === normalize(earlier)
}
