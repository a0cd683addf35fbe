import { ANY, type Field, MAX_NESTING, type Shape } from './shape.js'

const isBare = (shape: Shape): boolean => Object.keys(shape.notes).length === 0

export function unionOf(choices: Shape[]): Shape {
  if (choices.length < 2) return choices[0] ?? ANY
  const members = choices.flatMap((choice) => (choice.kind === 'union' && isBare(choice) ? choice.members : [choice]))
  return { kind: 'union', members, notes: {} }
}

/** Objects merge into one, and a part that adds nothing but notes leaves only those. */
export function intersectionOf(parts: Shape[]): Shape {
  if (parts.length < 2) return parts[0] ?? ANY
  const objects = parts.filter((part) => part.kind === 'object')
  const others = parts.filter((part) => part.kind !== 'object' && part.kind !== 'any')
  const fields = mergeFields(objects.flatMap((object) => object.fields))
  const values = objects.find((object) => object.values)?.values
  const keepObject = fields.length > 0 || values || (objects.length > 0 && others.length === 0)
  const members: Shape[] = keepObject ? [{ kind: 'object', fields, values, notes: {} }, ...others] : others
  const merged = members.length > 1 ? parts.filter((part) => part.kind === 'object' || part.kind === 'any') : parts
  const notes = Object.fromEntries(merged.flatMap((part) => Object.entries(part.notes)))
  return members.length > 1 ? { kind: 'intersection', members, notes } : { ...(members[0] ?? ANY), notes }
}

function mergeFields(fields: Field[]): Field[] {
  const byName = new Map<string, Field[]>()
  for (const field of fields) if (!byName.get(field.name)?.push(field)) byName.set(field.name, [field])
  return [...byName].map(([name, same]) => ({
    name,
    required: same.some((field) => field.required),
    shape: intersectionOf(same.map((field) => field.shape)),
  }))
}

/** A tool's arguments as one object where they are one, also behind `$ref` and `allOf`. */
export function flatten(root: Shape): Shape {
  const seen = new Set<Shape>()
  function partsOf(shape: Shape, depth: number): Shape[] {
    if (seen.has(shape)) return []
    seen.add(shape)
    if (depth > MAX_NESTING || (shape.kind !== 'reference' && shape.kind !== 'intersection')) return [shape]
    const inner = shape.kind === 'reference' ? [shape.target.shape] : shape.members
    return [...inner.flatMap((part) => partsOf(part, depth + 1)), { kind: 'any', notes: shape.notes }]
  }
  return intersectionOf(partsOf(root, 0))
}
