import { readSchema, type Shape } from '@sluice-mcp/catalog'
import type { CatalogTool } from '@sluice-mcp/wire'
import { shellLine } from '../../own-command.js'

const MAX_DEPTH = 5

/** A `call-tool` command with the required arguments, whose values are left to fill in. */
export const callLine = (sluice: string[], flags: string[], { server, definition }: CatalogTool): string =>
  shellLine([
    ...sluice,
    'call-tool',
    ...flags,
    server,
    definition.name,
    JSON.stringify(example(readSchema(definition.inputSchema), 0) ?? {}),
  ])

function example(shape: Shape | undefined, depth: number): unknown {
  if (!shape || depth > MAX_DEPTH) return null
  switch (shape.kind) {
    case 'object': {
      const required = shape.fields.filter((field) => field.required)
      return Object.fromEntries(required.map((field) => [field.name, example(field.shape, depth + 1)]))
    }
    case 'array':
      return [example(shape.prefix[0] ?? shape.items, depth + 1)]
    case 'union':
    case 'intersection':
      return example(shape.members[0], depth)
    case 'reference':
      return example(shape.target.shape, depth + 1)
    case 'literal':
      return shape.value
    case 'number':
    case 'integer':
      return 0
    case 'boolean':
      return false
    case 'string':
      return '…'
    default:
      return null
  }
}
