import { readSchema, type Shape } from '@sluice-mcp/catalog'

/** Whether a search hit has every property name and every listed value of a tool's arguments, at any depth. */
export function showsWholeArguments(hit: string, inputSchema: unknown): boolean {
  const shapes = new Set([readSchema(inputSchema)])
  const expected: string[] = []
  for (const shape of shapes) {
    if (shape.kind === 'literal') expected.push(JSON.stringify(shape.value))
    if (shape.kind === 'object') expected.push(...shape.fields.map(({ name }) => name))
    for (const inner of shapesIn(shape)) if (inner) shapes.add(inner)
  }
  return !/\{…\}|\|…|…\d+ more|\(…\)/.test(hit) && expected.every((text) => hit.includes(text))
}

function shapesIn(shape: Shape): (Shape | undefined)[] {
  if (shape.kind === 'object') return [...shape.fields.map((field) => field.shape), shape.values]
  if (shape.kind === 'array') return [...shape.prefix, shape.items]
  if (shape.kind === 'reference') return [shape.target.shape]
  return 'members' in shape ? shape.members : []
}
