import type { CatalogTool } from '../mcp-types.js'
import { readSchema } from '../signature/read-schema.js'
import { descriptionOf, leadOf } from '../signature/sentence.js'
import { childrenOf } from '../signature/shape.js'

/** The parts of a tool that are searched. `weight` is what a word counts there, `damping` how much length dilutes it. */
export const FIELDS = [
  { name: 'name', weight: 3, damping: 0.5 },
  { name: 'server', weight: 2, damping: 0 },
  { name: 'lead', weight: 0.8, damping: 0.5 },
  { name: 'description', weight: 0.5, damping: 0.7 },
  { name: 'parameters', weight: 0.7, damping: 0.3 },
  { name: 'notes', weight: 0.35, damping: 0.5 },
] as const

export type FieldTexts = Record<(typeof FIELDS)[number]['name'], string>

/** Characters of a field that are indexed. What comes later is examples and edge cases. */
const MAX_FIELD_LENGTH = 2000
const MAX_SHAPES = 300

export function textsOf({ server, definition }: CatalogTool): FieldTexts {
  let parameters = ''
  let notes = ''
  // Breadth first, so that the limits cut the deepest parts.
  const shapes = new Set([readSchema(definition.inputSchema)])
  for (const shape of shapes) {
    if (shape.kind === 'object') for (const field of shape.fields) parameters += ` ${field.name}`
    if (shape.kind === 'literal' && typeof shape.value === 'string') parameters += ` ${shape.value}`
    if (typeof shape.notes.description === 'string') notes += ` ${shape.notes.description}`
    if (shapes.size < MAX_SHAPES) for (const child of childrenOf(shape)) shapes.add(child)
  }
  const description = descriptionOf(definition)
  const title = definition.title ?? definition.annotations?.title
  const cut = (text: string): string => text.slice(0, MAX_FIELD_LENGTH)
  return {
    name: cut(definition.name),
    server: cut(server),
    lead: cut(`${leadOf(description).text} ${typeof title === 'string' ? title : ''}`),
    description: cut(description),
    parameters: cut(parameters),
    notes: cut(notes),
  }
}
