import type { Tool } from '@sluice-mcp/wire'
import { flatten } from './combine.js'
import { compactDialect, type Detail } from './compact.js'
import { propertyName } from './notes.js'
import { ParameterNotes } from './parameter-notes.js'
import { type Dialect, printField, printType } from './print.js'
import { readSchema } from './read-schema.js'
import { type Field, MAX_NESTING, type Shape } from './shape.js'

/** Characters that the list may reach by showing more of its required parameters. The optional ones add half as many. */
const ROOM = 2600
const MAX_LENGTH = 1.5 * ROOM

const WHOLE: Detail = { levels: MAX_NESTING, choices: 1000, valueLength: 1000 }
const DETAILS: Detail[] = [
  { levels: 0, choices: 4, valueLength: 30 },
  { levels: 0, choices: 12, valueLength: 60 },
  { levels: 1, choices: 12, valueLength: 60 },
  { levels: 2, choices: 12, valueLength: 60 },
  { levels: 3, choices: 30, valueLength: 100 },
  WHOLE,
]

interface Parameter {
  required: boolean
  /** The least that can be said of it. */
  name: string
  print(dialect: Dialect): string
  text?: string
}

/** The parameters in brackets, required ones first, each in as much detail as there is room for. */
export function parameterList(tool: Tool): string {
  const entries = entriesFor(tool)
  const required = entries.filter((entry) => entry.required)
  const optional = entries.filter((entry) => !entry.required)
  let length = 0
  function show(group: Parameter[], limit: number, textOf: (entry: Parameter) => string): Parameter[] {
    return group.filter((entry) => {
      const text = textOf(entry)
      const growth = text.length - (entry.text?.length ?? -2)
      if (growth > 0 && length + growth > limit) return false
      length += growth
      entry.text = text
      return true
    })
  }
  function fill(group: Parameter[], limit: number): void {
    let growing = show(group, limit, (entry) => entry.name)
    for (const detail of DETAILS) {
      const grown = show(growing, limit, (entry) => entry.print(compactDialect(detail)))
      growing = grown.filter((entry) => entry.text?.includes('…'))
    }
  }
  fill(required, ROOM)
  // A large required parameter must not crowd out the names of the optional ones.
  fill(optional, Math.max(ROOM, length + ROOM / 2))
  const shown = entries.flatMap((entry) => entry.text ?? [])
  const hidden = entries.length - shown.length
  return `(${(hidden > 0 ? [...shown, `…${hidden} more`] : shown).join(', ')})`
}

/** The same with notes from the descriptions, where all of it fits. `saysMore` is for what bears no `…` of its own. */
export function notedParameterList(tool: Tool, heading: string): { text: string; saysMore: boolean } {
  const entries = entriesFor(tool)
  const names = entries.map((entry) => entry.name)
  const notes = new ParameterNotes(names, heading)
  let text = ''
  for (const entry of entries) {
    text += `${text && ', '}${entry.print(notingDialect(notes))}`
    if (text.length > MAX_LENGTH) return { text: parameterList(tool), saysMore: true }
  }
  return { text: `(${text})`, saysMore: notes.leftOut }
}

function notingDialect(notes: ParameterNotes): Dialect {
  const compact = compactDialect(WHOLE)
  return {
    ...compact,
    field(field, type) {
      const { description } = field.shape.notes
      const listsItsValues = type.text.startsWith('"') || type.text === 'boolean'
      const note = typeof description === 'string' && notes.noteFor(field.name, description, listsItsValues)
      return compact.field(field, type) + (note ? ` /* ${note} */` : '')
    },
  }
}

/** Required ones first. */
function entriesFor(tool: Tool): Parameter[] {
  const entries = entriesOf(flatten(readSchema(tool.inputSchema)))
  return entries.sort((a, b) => Number(b.required) - Number(a.required))
}

function entriesOf(shape: Shape): Parameter[] {
  if (shape.kind === 'intersection') return shape.members.flatMap(entriesOf)
  if (shape.kind === 'union') return [spread(shape, true)]
  if (shape.kind !== 'object') return []
  const open = shape.values && (shape.values.kind !== 'any' || shape.fields.length === 0)
  return [...shape.fields.map(parameter), ...(open ? [spread({ ...shape, fields: [] }, false)] : [])]
}

const parameter = (field: Field): Parameter => ({
  required: field.required,
  name: `${propertyName(field.name)}${field.required ? '' : '?'}…`,
  print: (dialect) => printField(field, dialect),
})

/** Arguments that are no fixed list: a choice of objects, or free keys. */
const spread = (shape: Shape, required: boolean): Parameter => ({
  required,
  name: '...{…}',
  print: (dialect) => `...${printType(shape, dialect).text}`,
})
