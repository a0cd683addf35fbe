import type { Tool } from '@sluice-mcp/wire'
import { flatten } from './combine.js'
import { compactDialect, type Detail } from './compact.js'
import { propertyName } from './notes.js'
import { printField, printType } from './print.js'
import { readSchema } from './read-schema.js'
import { type Field, MAX_NESTING, type Shape } from './shape.js'

/** Characters that the list may reach by showing more of its required parameters, and of its optional ones. */
export interface Room {
  required: number
  optional: number
}

const DETAILS: Detail[] = [
  { levels: 0, choices: 4, valueLength: 30 },
  { levels: 0, choices: 12, valueLength: 60 },
  { levels: 1, choices: 12, valueLength: 60 },
  { levels: 2, choices: 12, valueLength: 60 },
  { levels: 3, choices: 30, valueLength: 100 },
  { levels: MAX_NESTING, choices: 1000, valueLength: 1000 },
]

interface Entry {
  required: boolean
  /** The least that can be said of it. */
  name: string
  print(detail: Detail): string
  text?: string
}

/** The parameters in brackets, required ones first, each in as much detail as there is room for. */
export function parameterList(tool: Tool, room: Room): string {
  const entries = entriesOf(flatten(readSchema(tool.inputSchema)))
  const required = entries.filter((entry) => entry.required)
  const optional = entries.filter((entry) => !entry.required)
  let length = 0
  function show(group: Entry[], limit: number, textOf: (entry: Entry) => string): Entry[] {
    return group.filter((entry) => {
      const text = textOf(entry)
      const growth = text.length - (entry.text?.length ?? -2)
      if (growth > 0 && length + growth > limit) return false
      length += growth
      entry.text = text
      return true
    })
  }
  function refine(group: Entry[], limit: number): void {
    let growing = group
    for (const detail of DETAILS)
      growing = show(growing, limit, (entry) => entry.print(detail)).filter((entry) => entry.text?.includes('…'))
  }
  refine(
    show(required, room.required, (entry) => entry.name),
    room.required,
  )
  // A large required parameter must not crowd out the names of the optional ones.
  const limit = Math.max(room.optional, length + room.optional / 2)
  refine(
    show(optional, limit, (entry) => entry.name),
    limit,
  )
  const shown = [...required, ...optional].flatMap((entry) => entry.text ?? [])
  const hidden = entries.length - shown.length
  return `(${(hidden > 0 ? [...shown, `…${hidden} more`] : shown).join(', ')})`
}

function entriesOf(shape: Shape): Entry[] {
  if (shape.kind === 'intersection') return shape.members.flatMap(entriesOf)
  if (shape.kind === 'union') return [spread(shape, true)]
  if (shape.kind !== 'object') return []
  const open = shape.values && (shape.values.kind !== 'any' || shape.fields.length === 0)
  return [...shape.fields.map(parameter), ...(open ? [spread({ ...shape, fields: [] }, false)] : [])]
}

const parameter = (field: Field): Entry => ({
  required: field.required,
  name: `${propertyName(field.name)}${field.required ? '' : '?'}…`,
  print: (detail) => printField(field, compactDialect(detail)),
})

/** Arguments that are no fixed list: a choice of objects, or free keys. */
const spread = (shape: Shape, required: boolean): Entry => ({
  required,
  name: '...{…}',
  print: (detail) => `...${printType(shape, compactDialect(detail)).text}`,
})
