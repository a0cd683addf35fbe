import { json, limitsOf, propertyName } from './notes.js'
import type { Dialect, Printed } from './print.js'
import { type Field, MAX_NESTING, type Shape } from './shape.js'

/** How much of a type to show. */
export interface Detail {
  /** Levels of objects that are opened. */
  levels: number
  /** Alternatives of a union or an enum. */
  choices: number
  /** Characters of a literal or a default. */
  valueLength: number
}

/** Shapes visited for one type. References that fan out would otherwise take exponential time. */
const MAX_STEPS = 2000

export function withLimits(type: Printed, shape: Shape): Printed {
  const limits = limitsOf(shape)
  if (!limits) return type
  return { text: `${type.text} ${limits}`, loose: true }
}

/** `name?: type limits = default` */
export function fieldText({ name, required, shape }: Field, type: Printed, value: (value: unknown) => string): string {
  const fallback = shape.notes.default ?? undefined
  const text = `${propertyName(name)}${required ? '' : '?'}: ${withLimits(type, shape).text}`
  return fallback === undefined ? text : `${text} = ${value(fallback)}`
}

export const SHORT_WORDS: Dialect['words'] = { any: 'any', integer: 'int', object: 'object', 'too-deep': '…' }

/** One line without descriptions. Whatever is left out shows as `…`. */
export function compactDialect({ levels, choices, valueLength }: Detail): Dialect {
  let steps = 0
  const open: Field[][] = []
  const literal = (value: unknown): string => {
    const text = json(value)
    return text.length > valueLength ? '…' : text
  }
  return {
    words: SHORT_WORDS,
    or: '|',
    literal,
    elide(shape, { level, depth }) {
      if (++steps > MAX_STEPS || depth > MAX_NESTING || shape.kind === 'reference') return '…'
      if (shape.kind !== 'object') return undefined
      // `open` holds the objects around this one. One that contains itself is shown once.
      open.length = level
      if (shape.fields.length > 0 && (level >= levels || open.includes(shape.fields))) return '{…}'
      open.push(shape.fields)
      return undefined
    },
    choices: (members) =>
      members.length > choices + 1 ? [...members.slice(0, choices), { kind: 'too-deep', notes: {} }] : members,
    nameOf: () => undefined,
    annotate: withLimits,
    field: (field, type) => fieldText(field, type, literal),
    object: (fields, values) => ({
      text: `{${(values && values !== 'any' ? [...fields, `[key]: ${values}`] : fields).join(', ')}}`,
    }),
  }
}
