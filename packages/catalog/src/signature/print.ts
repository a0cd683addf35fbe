import { json } from './notes.js'
import { type Definition, type Field, MAX_NESTING, type Shape } from './shape.js'

/** A type as text. `loose` text needs brackets before `[]` or beside `&`. */
export interface Printed {
  text: string
  loose?: boolean
}

/** Where a shape stands: `level` counts the objects around it, `depth` every shape. */
export interface Place {
  level: number
  depth: number
}

/** What differs between signatures, descriptions and declarations. */
export interface Dialect {
  words: Record<'any' | 'integer' | 'too-deep' | 'object', string>
  or: string
  /** Text to show in place of a shape, which is then not entered. */
  elide?(shape: Shape, place: Place): string | undefined
  literal?(value: unknown): string
  choices?(members: Shape[]): Shape[]
  /** The name to show for a definition, or nothing to show its content. */
  nameOf(definition: Definition, place: Place): string | undefined
  /** Adds the notes of a shape that is no field's own type. */
  annotate(type: Printed, shape: Shape): Printed
  field(field: Field, type: Printed): string
  object(fields: string[], values: string | undefined): Printed
}

const TOP: Place = { level: 0, depth: 0 }

const tight = ({ text, loose }: Printed): string => (loose ? `(${text})` : text)

export function printType(shape: Shape, dialect: Dialect, place: Place = TOP): Printed {
  const inlined = inline(shape, dialect, place)
  return dialect.annotate(printForm(inlined, dialect, place), inlined)
}

export function printField(field: Field, dialect: Dialect, place: Place = TOP): string {
  const shape = inline(field.shape, dialect, place)
  return dialect.field({ ...field, shape }, printForm(shape, dialect, place))
}

function inline(start: Shape, dialect: Dialect, place: Place): Shape {
  let shape = start
  for (let { depth } = place; shape.kind === 'reference' && depth < place.depth + MAX_NESTING; depth++) {
    if (dialect.nameOf(shape.target, { ...place, depth }) !== undefined) break
    shape = { ...shape.target.shape, notes: { ...shape.target.shape.notes, ...shape.notes } }
  }
  return shape
}

function printForm(shape: Shape, dialect: Dialect, place: Place): Printed {
  const elided = dialect.elide?.(shape, place)
  if (elided !== undefined) return { text: elided }
  const inside = { level: place.level + (shape.kind === 'object' ? 1 : 0), depth: place.depth + 1 }
  const print = (inner: Shape): Printed => printType(inner, dialect, inside)
  switch (shape.kind) {
    case 'any':
    case 'integer':
    case 'too-deep':
      return { text: dialect.words[shape.kind] }
    case 'literal':
      return { text: (dialect.literal ?? json)(shape.value) }
    case 'reference':
      return { text: dialect.nameOf(shape.target, { ...place, depth: Number.POSITIVE_INFINITY }) ?? dialect.words.any }
    case 'union': {
      const members = (dialect.choices?.(shape.members) ?? shape.members).map(print)
      const distinct = new Set(members.map((member) => member.text))
      return distinct.size === 1 && members[0] ? members[0] : { text: [...distinct].join(dialect.or), loose: true }
    }
    case 'intersection':
      return { text: [...new Set(shape.members.map(print).map(tight))].join(' & '), loose: true }
    case 'array': {
      const rest = `${shape.items ? tight(print(shape.items)) : dialect.words.any}[]`
      if (shape.prefix.length === 0) return { text: rest }
      const items = shape.prefix.map((item) => print(item).text)
      return { text: `[${(shape.items ? [...items, `...${rest}`] : items).join(', ')}]` }
    }
    case 'object': {
      if (shape.fields.length === 0 && (!shape.values || shape.values.kind === 'any'))
        return { text: dialect.words.object }
      const fields = shape.fields.map((field) => printField(field, dialect, inside))
      return dialect.object(fields, shape.values && print(shape.values).text)
    }
    default:
      return { text: shape.kind }
  }
}
