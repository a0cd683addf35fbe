import type { Dialect } from './print.js'
import { type Definition, MAX_NESTING } from './shape.js'

export interface NamedTypes {
  nameOf: Dialect['nameOf']
  /** Grows while it is read: printing one definition may name others. */
  named: Map<Definition, string>
}

/** Names the definitions that are shared or recursive, so that each is printed once and the text stays linear. */
export function namedTypes(prefix = ''): NamedTypes {
  const named = new Map<Definition, string>()
  const counts = new Map<string, number>()
  const nameOf: Dialect['nameOf'] = (definition, { depth }) => {
    if (!named.has(definition)) {
      if (depth < MAX_NESTING && (definition.uses === 1 || isPlain(definition))) return undefined
      const letters = definition.name.replace(/[^A-Za-z0-9]+/g, '').replace(/^(?![A-Za-z])/, 'T')
      const base = prefix + letters.charAt(0).toUpperCase() + letters.slice(1, 60)
      const count = (counts.get(base) ?? 0) + 1
      counts.set(base, count)
      named.set(definition, count > 1 ? `${base}_${count}` : base)
    }
    return named.get(definition)
  }
  return { nameOf, named }
}

const isPlain = ({ shape }: Definition): boolean =>
  ['string', 'number', 'integer', 'boolean', 'any'].includes(shape.kind) && Object.keys(shape.notes).length === 0
