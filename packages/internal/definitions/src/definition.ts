// A definition is kept as JSON text, which is quick to load and to compare.
import { isObject, type JsonObject, type Tool } from '@sluice-mcp/wire'

export const REQUIRES_USER = 'anthropic/requiresUserInteraction'

/** Lists whose order means nothing. Some generators shuffle them at each start. */
const UNORDERED = ['required', 'enum', 'type']

/** What a model reads, and what decides whether its user is asked. The rest of `_meta` may differ at each start. */
export function definitionOf({ title, description, inputSchema, outputSchema, annotations, _meta }: Tool): string {
  const requiresUser = isObject(_meta) && _meta[REQUIRES_USER] === true ? true : undefined
  return JSON.stringify({ title, description, inputSchema, outputSchema, annotations, [REQUIRES_USER]: requiresUser })
}

export const isSame = (a: string, b: string): boolean =>
  a === b || JSON.stringify(inOrder(a)) === JSON.stringify(inOrder(b))

/** With sorted keys and sets. */
export function inOrder(definition: string): JsonObject {
  return JSON.parse(definition, (key, value: unknown) => {
    if (Array.isArray(value) && UNORDERED.includes(key)) return value.toSorted(byJson)
    if (!isObject(value)) return value
    return Object.fromEntries(Object.entries(value).sort(([a], [b]) => byJson(a, b)))
  })
}

const byJson = (a: unknown, b: unknown): number => (JSON.stringify(a) < JSON.stringify(b) ? -1 : 1)
