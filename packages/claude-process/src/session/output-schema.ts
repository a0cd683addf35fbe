import * as z from 'zod'
import { $ZodError } from 'zod/v4/core'
import { ClaudeError } from '../error.js'
import type { JsonObject } from './events.js'

/** A JSON Schema, or a schema of zod 4. */
export type OutputSchema<Output = unknown> = z.core.$ZodType<Output> | JsonObject

const isZod = (schema: OutputSchema): schema is z.core.$ZodType => typeof schema === 'object' && '_zod' in schema

/** The CLI knows only draft 7, and exits if `$schema` names another. */
export function toJsonSchema(schema: OutputSchema): JsonObject {
  const { $schema: _, ...json } = isZod(schema) ? fromZod(schema) : schema
  if (json.type === undefined || json.type === 'object') return json
  throw new ClaudeError('BAD_OPTION', `jsonSchema must describe an object, not ${json.type}. Put the value in a field.`)
}

function fromZod(schema: z.core.$ZodType): JsonObject {
  try {
    return z.toJSONSchema(schema, { target: 'draft-7', io: 'input' })
  } catch (cause) {
    throw new ClaudeError('BAD_OPTION', `jsonSchema: ${(cause as Error).message}.`, { cause })
  }
}

/** The CLI has checked the JSON Schema. zod's refinements, defaults and transforms apply here. */
export function parseOutput(schema: OutputSchema, value: unknown): { structured: unknown } | { problem: string } {
  try {
    return { structured: isZod(schema) ? z.parse(schema, value) : value }
  } catch (error) {
    return { problem: error instanceof $ZodError ? z.prettifyError(error) : (error as Error).message }
  }
}
