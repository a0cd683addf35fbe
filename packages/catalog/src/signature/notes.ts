import { isObject, type JsonObject, stringifyJson } from '@sluice-mcp/wire'
import { LargeNumber } from './large-numbers.js'
import { MAX_NESTING, type Shape } from './shape.js'

const LIMITS = /^(minimum|maximum|exclusiveM(in|ax)imum|m(in|ax)(Length|Items))$/
const LINE_SEPARATORS = /[\u0085\u2028\u2029]/g

/** JSON on one line, with every digit of its numbers. */
export function json(value: unknown): string {
  if (nestsDeeper(value, MAX_NESTING)) return '"…"'
  const text = value instanceof LargeNumber ? value.json : (stringifyJson(value) ?? 'null')
  return text.replace(LINE_SEPARATORS, (char) => `\\u${char.charCodeAt(0).toString(16).padStart(4, '0')}`)
}

const nestsDeeper = (value: unknown, levels: number): boolean =>
  typeof value === 'object' &&
  value !== null &&
  (levels === 0 || Object.values(value).some((item) => nestsDeeper(item, levels - 1)))

/** Generators state the range of the number type itself, which limits nobody. */
const bound = (value: unknown): string =>
  typeof value === 'number' && Math.abs(value) < Number.MAX_SAFE_INTEGER ? String(value) : ''

const span = (low: string, high: string): string => (low || high ? `${low}..${high}` : '')

function numberRange({ minimum, maximum, exclusiveMinimum, exclusiveMaximum }: JsonObject): string {
  // Draft 4 has a flag beside the bound where later drafts have a bound of their own.
  const above = bound(exclusiveMinimum === true ? minimum : exclusiveMinimum)
  const below = bound(exclusiveMaximum === true ? maximum : exclusiveMaximum)
  const [low, high] = [above ? `>${above}` : bound(minimum), below ? `<${below}` : bound(maximum)]
  return (above && !high) || (below && !low) ? low + high : span(low, high)
}

/** Format and limits, as in `uri`, `1..100`, `>0`, `..80 chars` and `1.. items`. */
export function limitsOf({ notes }: Shape): string {
  const size = (low: unknown, high: unknown, unit: string): string => {
    const range = span(low === 0 ? '' : bound(low), bound(high))
    return range && `${range} ${unit}`
  }
  return [
    typeof notes.format === 'string' ? notes.format.replace(/[^\w.-]+/g, '-').slice(0, 40) : '',
    numberRange(notes),
    size(notes.minLength, notes.maxLength, 'chars'),
    size(notes.minItems, notes.maxItems, 'items'),
  ]
    .filter(Boolean)
    .join(' ')
}

/** The description, and every keyword that neither the form, the limits nor the default show. */
export function remarksOf({ notes }: Shape, name = ''): string {
  const letters = (text: string): string => text.toLowerCase().replace(/[^\p{L}\p{N}]/gu, '')
  const remarks = Object.entries(notes).flatMap(([key, value]) => {
    if (key === 'description' || key === 'default' || key === 'format' || LIMITS.test(key)) return []
    if (key === 'title' && typeof value === 'string') return letters(value) === letters(name) ? [] : [`(${value})`]
    if (key === 'propertyNames' && isObject(value) && json(value) === '{"type":"string"}') return []
    if (key === 'pattern' && typeof value === 'string') return [`@pattern ${value}`]
    return [value === true ? `@${key}` : `@${key} ${json(value)}`]
  })
  return [typeof notes.description === 'string' ? notes.description : '', ...remarks].join(' ').trim()
}

export const propertyName = (name: string): string => (/^[A-Za-z_$][\w$]*$/.test(name) ? name : json(name))
