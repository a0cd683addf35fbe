import type { CatalogTool } from '@sluice-mcp/wire'
import { descriptionOf, leadOf } from '../signature/sentence.js'
import { parameterTexts } from './parameters.js'

/** The parts of a tool that are searched. `weight` is what a word counts there, `damping` how much length dilutes it. */
export const FIELDS = [
  { name: 'name', weight: 3, damping: 0.5 },
  { name: 'server', weight: 2, damping: 0 },
  { name: 'lead', weight: 0.8, damping: 0.5 },
  { name: 'description', weight: 0.5, damping: 0.5 },
  { name: 'parameters', weight: 0.8, damping: 0.3 },
  { name: 'notes', weight: 0.35, damping: 0.5 },
] as const

export type FieldTexts = Record<(typeof FIELDS)[number]['name'], string>

/** Characters of a field that are indexed. What comes later is examples and edge cases. */
const MAX_FIELD_LENGTH = 2000

export function textsOf({ server, definition }: CatalogTool): FieldTexts {
  const { parameters, notes } = parameterTexts(definition.inputSchema)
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
