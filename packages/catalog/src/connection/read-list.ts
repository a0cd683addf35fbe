import { isSpecType } from '@modelcontextprotocol/client'
import { isObject, type JsonObject, type ListName, type Lists, parseJson, stringifyJson } from '@sluice-mcp/wire'
import type { Masks } from '../config/secrets.js'
import { mendListItem } from './slips.js'

const MAX_PAGES = 1000
const MAX_DEPTH = 200

const LISTS = {
  tools: { method: 'tools/list', key: 'name', isValid: isSpecType.Tool },
  prompts: { method: 'prompts/list', key: 'name', isValid: isSpecType.Prompt },
  resources: { method: 'resources/list', key: 'uri', isValid: isSpecType.Resource },
  resourceTemplates: { method: 'resources/templates/list', key: 'uriTemplate', isValid: isSpecType.ResourceTemplate },
} as const

export interface ReadList<Name extends ListName> {
  items: Lists[Name]
  skipped: string[]
  /** How long the server says that the list may be kept. */
  ttlMs?: number
}

/** Every page of a list. An item that a strict client would choke on is left out, and named in `skipped`. */
export async function readList<Name extends ListName>(
  name: Name,
  readPage: (method: string, cursor: unknown) => Promise<JsonObject>,
  masks: Masks,
): Promise<ReadList<Name>> {
  const { method, key } = LISTS[name]
  const isValid: (item: unknown) => boolean = LISTS[name].isValid
  const items = new Map<unknown, JsonObject>()
  const skipped: string[] = []
  const cursors = new Set<unknown>()
  let cursor: unknown
  let ttlMs: number | undefined
  while (!cursors.has(cursor) && cursors.size < MAX_PAGES) {
    cursors.add(cursor)
    const page = await readPage(method, cursor)
    if (typeof page.ttlMs === 'number') ttlMs = Math.min(page.ttlMs, ttlMs ?? page.ttlMs)
    for (const raw of Array.isArray(page[name]) ? (page[name] as unknown[]) : []) {
      const item = tidy(raw, name, masks)
      if (!item || !isValid(item) || item[key] === '') skipped.push(nameOf(raw, key, masks))
      else if (!items.has(item[key])) items.set(item[key], item)
    }
    cursor = page.nextCursor ?? undefined
  }
  return { items: [...items.values()] as Lists[Name], skipped, ttlMs }
}

const nameOf = (raw: unknown, key: string, masks: Masks): string =>
  isObject(raw) && typeof raw[key] === 'string' ? masks.listing(raw[key]) : 'one without a name'

/** Deeper nesting could overflow the stack of whoever checks or writes the list, and cost the other items too. */
const nestedWithin = (value: unknown, depth: number): boolean =>
  typeof value !== 'object' ||
  !value ||
  (depth > 0 && Object.values(value).every((member) => nestedWithin(member, depth - 1)))

/** A copy with secrets masked and slips mended. */
function tidy(raw: unknown, name: ListName, masks: Masks): JsonObject | undefined {
  if (!nestedWithin(raw, MAX_DEPTH)) return undefined
  try {
    const item = parseJson(masks.listing(stringifyJson(raw)))
    if (!isObject(item)) return undefined
    mendListItem(item, name === 'tools')
    return item
  } catch {
    return undefined // Masking a secret broke the JSON around it.
  }
}
