import { readSchema, type Shape } from '@sluice-mcp/catalog'
import { nearNames } from '@sluice-mcp/spelling'
import { type JsonObject, markNumbers, type Tool } from '@sluice-mcp/wire'
import { CliError } from '../error.js'
import { isJson } from './json-arguments.js'

/** What a value may be, with unions and references opened up. */
function choicesOf(shapes: Shape[]): Shape[] {
  const seen = new Set(shapes)
  for (const shape of seen) {
    if (shape.kind === 'reference') seen.add(shape.target.shape)
    if ('members' in shape) for (const member of shape.members) seen.add(member)
  }
  return [...seen].filter((shape) => shape.kind !== 'reference' && !('members' in shape))
}

/** Text wins wherever the schema allows it, so that an id such as 007 or 1e5 stays as it was typed. */
function jsonOf(text: string, choices: Shape[]): string {
  const takesText = choices.some(
    (shape) => shape.kind === 'string' || (shape.kind === 'literal' && shape.value === text),
  )
  return !takesText && isJson(text) ? text : JSON.stringify(text)
}

function memberOf(key: string, texts: string[], choices: Shape[]): string {
  const lists = choices.filter((shape) => shape.kind === 'array')
  const [text = '', second] = texts
  if (second === undefined) {
    // A list that is broken is an error, not one odd item.
    if (lists.length > 0 && /^\s*\[/.test(text)) return isJson(text) ? text : JSON.stringify(text)
    const takesOne = choices.some(({ kind }) => kind !== 'array' && (kind !== 'null' || text === 'null'))
    if (lists.length === 0 || takesOne) return jsonOf(text, choices)
  }
  if (lists.length === 0)
    throw new CliError('BAD_USAGE', `Not run: ${key} is given ${texts.length} times, and is not a list.`)
  const itemAt = (at: number): Shape[] => choicesOf(lists.flatMap(({ prefix, items }) => prefix[at] ?? items ?? []))
  return `[${texts.map((item, at) => jsonOf(item, itemAt(at))).join()}]`
}

/** `key=value` pairs as the tool's schema types them, with their numbers marked. What fits no type is left to the check. */
export function typedPairs(pairs: Map<string, string[]>, { inputSchema }: Pick<Tool, 'inputSchema'>): JsonObject {
  const objects = choicesOf([readSchema(inputSchema)]).filter((shape) => shape.kind === 'object')
  const fields = objects.flatMap((object) => object.fields)
  const members = [...pairs].map(([key, texts]) => {
    const declared = fields.filter(({ name }) => name === key).map(({ shape }) => shape)
    // A server would ignore `dryrun=true`, and do the real thing.
    const [near] =
      declared.length > 0
        ? []
        : nearNames(
            key,
            fields.map(({ name }) => name).filter((name) => !pairs.has(name)),
          )
    if (near)
      throw new CliError(
        'BAD_USAGE',
        `Not run: ${key} is not a parameter. Did you mean ${near}? To send it anyway, give it as JSON.`,
      )
    const shapes = declared.length > 0 ? declared : objects.flatMap(({ values }) => values ?? [])
    return `${JSON.stringify(key)}:${memberOf(key, texts, choicesOf(shapes))}`
  })
  return JSON.parse(markNumbers(`{${members.join()}}`))
}
