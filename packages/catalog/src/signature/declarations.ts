import type { CatalogTool } from '@sluice-mcp/wire'
import { flatten } from './combine.js'
import { namedTypes } from './named-types.js'
import { json, limitsOf, propertyName, remarksOf } from './notes.js'
import { type Dialect, printType } from './print.js'
import { readSchema } from './read-schema.js'
import { descriptionOf } from './sentence.js'
import { childrenOf, type Definition, type Shape } from './shape.js'

const FUNCTIONS = `/** Calls a tool. Gives its structured content, else its text, parsed where that is JSON. Throws on a tool error. */
declare function call<Id extends keyof SluiceTools>(
  id: Id,
  ...args: {} extends SluiceTools[Id]['args'] ? [args?: SluiceTools[Id]['args']] : [args: SluiceTools[Id]['args']]
): Promise<SluiceTools[Id]['result']>

/** Finds tools by what they do. */
declare function search(query: string): Promise<{ id: string; signature: string; description: string }[]>

interface Console {
  log(...values: unknown[]): void
}
declare var console: Console
`

/** A .d.ts file that declares the globals of a script: `call`, typed for each of these tools, and `search`. */
export function typeDeclarations(tools: CatalogTool[]): string {
  const { nameOf, named } = namedTypes('Sluice_')
  const dialect = typeScriptDialect(nameOf)
  const print = (schema: unknown): string => printType(flatten(readSchema(schema)), dialect).text
  const entries = [...new Map(tools.map((tool) => [tool.id, tool.definition]))].map(([id, tool]) => {
    const result = tool.outputSchema ? print(tool.outputSchema) : 'any'
    const fields = [`args: ${print(tool.inputSchema)}`, `result: ${result}`]
    return `${comment(descriptionOf(tool))}${json(id)}: ${block(fields)}`
  })
  const aliases: string[] = []
  for (const [definition, name] of named)
    aliases.push(`type ${name} = ${isEndless(definition) ? 'unknown' : printType(definition.shape, dialect).text}\n`)
  return [`interface SluiceTools ${block(entries)}\n`, ...aliases, FUNCTIONS].join('\n')
}

const block = (entries: string[]): string => `{${`\n${entries.join('\n')}`.replaceAll('\n', '\n  ')}\n}`

function comment(text: string): string {
  const lines = text.replaceAll('*/', '*\\/').split(/\r\n|[\n\r\u2028\u2029]/)
  if (lines.length === 1) return text && `/** ${lines[0]} */\n`
  return `/**\n${lines.map((line) => ` * ${line}`.trimEnd()).join('\n')}\n */\n`
}

const MAX_ALIASES = 100

/** TypeScript refuses an alias that leads back to itself, or on and on, with no object or array between. */
function isEndless(definition: Definition): boolean {
  let aliases = 0
  const reached = new Set([definition.shape])
  for (const shape of reached) {
    if (shape.kind === 'reference' && (shape.target === definition || ++aliases > MAX_ALIASES)) return true
    if (shape.kind !== 'object' && shape.kind !== 'array') for (const child of childrenOf(shape)) reached.add(child)
  }
  return false
}

function documentation(shape: Shape, name: string): string {
  const limits = limitsOf(shape)
  const fallback = 'default' in shape.notes ? `@default ${json(shape.notes.default)}` : ''
  return [limits && `(${limits})`, remarksOf(shape, name), fallback].filter(Boolean).join(' ')
}

function typeScriptDialect(nameOf: Dialect['nameOf']): Dialect {
  return {
    words: { any: 'unknown', integer: 'number', object: '{ [key: string]: unknown }', 'too-deep': 'unknown' },
    or: ' | ',
    nameOf,
    annotate: (type) => type,
    field: ({ name, required, shape }, type) =>
      `${comment(documentation(shape, name))}${propertyName(name)}${required ? '' : '?'}: ${type.text}`,
    // An index signature must admit the named fields too.
    object: (fields, values) => ({
      text: block(values ? [...fields, `[key: string]: ${fields.length > 0 ? 'unknown' : values}`] : fields),
    }),
  }
}
