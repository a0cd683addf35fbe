import type { JsonObject } from '../mcp/types.js'

export const isObject = (value: unknown): value is JsonObject =>
  typeof value === 'object' && value !== null && !Array.isArray(value)

/** An empty object for anything else. */
export const objectIn = (value: unknown): JsonObject => (isObject(value) ? value : {})

/** The objects of a list, or the one that stands in its place. */
export const objectsIn = (value: unknown): JsonObject[] => (Array.isArray(value) ? value : [value]).filter(isObject)
