import type { JsonObject } from '@sluice-mcp/wire'

/** What a schema accepts, reduced to the forms that a type can show. */
export type Shape = Form & {
  /** Keywords that qualify the form: description, default, limits, format and whatever else the server sent. */
  notes: JsonObject
}

export type Form =
  | { kind: 'any' | 'never' | 'string' | 'number' | 'integer' | 'boolean' | 'null' | 'too-deep' }
  | { kind: 'literal'; value: unknown }
  | { kind: 'array'; prefix: Shape[]; items?: Shape }
  | { kind: 'object'; fields: Field[]; values?: Shape }
  | { kind: 'union' | 'intersection'; members: Shape[] }
  | { kind: 'reference'; target: Definition }

export interface Field {
  name: string
  required: boolean
  shape: Shape
}

/** The target of a `$ref`. It is read once, however often it is used, and may contain itself. */
export interface Definition {
  name: string
  shape: Shape
  uses: number
}

/** Levels of nesting that are read and shown. Real tools reach about ten. */
export const MAX_NESTING = 48

export const ANY: Shape = { kind: 'any', notes: {} }

/** The shapes directly inside this one. */
export function childrenOf(shape: Shape): Shape[] {
  switch (shape.kind) {
    case 'array':
      return shape.items ? [...shape.prefix, shape.items] : shape.prefix
    case 'object':
      return [...shape.fields.map((field) => field.shape), ...(shape.values ? [shape.values] : [])]
    case 'union':
    case 'intersection':
      return shape.members
    case 'reference':
      return [shape.target.shape]
    default:
      return []
  }
}
