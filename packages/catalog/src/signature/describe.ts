import { type CatalogTool, isObject, oneLine, type Tool } from '@sluice-mcp/wire'
import { flatten } from './combine.js'
import { fieldText, SHORT_WORDS, withLimits } from './compact.js'
import { namedTypes } from './named-types.js'
import { json, remarksOf } from './notes.js'
import { type Dialect, printType } from './print.js'
import { readSchema } from './read-schema.js'
import { descriptionOf } from './sentence.js'
import type { Shape } from './shape.js'

/** The whole definition: id, annotations, description, arguments with all their notes, and the output type. */
export function describeTool({ id, definition }: CatalogTool): string {
  const { nameOf, named } = namedTypes()
  const dialect = describingDialect(nameOf)
  const print = (schema: unknown): string => printType(untitled(flatten(readSchema(schema))), dialect).text
  const lines = [
    `${oneLine(id)}${hintsOf(definition)}`,
    descriptionOf(definition),
    `args: ${print(definition.inputSchema).replace(/^(object|any)$/, takesFreeKeys(definition) ? 'object' : '{}')}`,
    definition.outputSchema ? `returns: ${print(definition.outputSchema)}` : '',
  ]
  for (const [{ shape }, name] of named) lines.push(`type ${name} = ${printType(untitled(shape), dialect).text}`)
  return lines.filter(Boolean).join('\n')
}

const takesFreeKeys = ({ inputSchema }: Tool): boolean => Boolean(inputSchema?.additionalProperties)

/** The title of a whole schema is the name of a class in the server's code. */
const untitled = ({ notes: { title: _, ...notes }, ...form }: Shape): Shape => ({ ...form, notes })

function hintsOf({ annotations }: Tool): string {
  const stated = Object.entries(isObject(annotations) ? annotations : {}).filter(([key]) => key !== 'title')
  // The protocol gives these two a meaning only for tools that write.
  const moot = annotations?.readOnlyHint === true ? ['destructiveHint', 'idempotentHint'] : []
  const hints = stated
    .filter(([key]) => !moot.includes(key))
    .map(([key, value]) => {
      const name = oneLine(key.replace(/Hint$/, '').replace(/\B[A-Z]/g, (letter) => `-${letter.toLowerCase()}`))
      return typeof value === 'boolean' ? `${value ? '' : 'not '}${name}` : `${name}: ${json(value)}`
    })
  return hints.length > 0 ? ` [${hints.join(', ')}]` : ''
}

function describingDialect(nameOf: Dialect['nameOf']): Dialect {
  return {
    words: SHORT_WORDS,
    or: '|',
    nameOf,
    annotate(type, shape) {
      const limited = withLimits(type, shape)
      const fallback = (shape.notes.default ?? undefined) === undefined ? '' : `@default ${json(shape.notes.default)}`
      const remarks = oneLine(`${remarksOf(shape)} ${fallback}`).replaceAll('*/', '*\\/')
      return remarks ? { text: `${limited.text} /* ${remarks} */`, loose: true } : limited
    },
    field(field, type) {
      const remarks = remarksOf(field.shape, field.name)
        .split(/[\r\n]+/)
        .map((line) => line.trim())
        .filter(Boolean)
        .join('\n// ')
      const text = fieldText(field, type, json)
      if (!remarks) return text
      return text.includes('\n') ? text.replace('\n', () => ` // ${remarks}\n`) : `${text} // ${remarks}`
    },
    object(fields, values) {
      const entries = values && values !== 'any' ? [...fields, `[key]: ${values}`] : fields
      const commented = entries.some((entry) => entry.includes(' // ') || entry.includes('\n'))
      return { text: commented ? `{\n${indented(entries.join('\n'))}\n}` : `{${entries.join(', ')}}` }
    },
  }
}

/** By one space, which shares a token with the word after it. */
const indented = (lines: string): string => ` ${lines.replaceAll('\n', '\n ')}`
