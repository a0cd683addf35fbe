// Slips that have one possible meaning, and for which a strict client would reject a whole result, tool or server.
// Most come from serializers, which write null for "absent" and [] for an empty object.
import { isSpecType } from '@modelcontextprotocol/client'
import { digitsOf, type Generation, isObject, type JsonObject, objectsIn } from '@sluice-mcp/wire'

/** The list that each kind of result must have. */
const REQUIRED_LISTS: Record<string, string> = {
  'tools/call': 'content',
  'prompts/get': 'messages',
  'resources/read': 'contents',
}
/** Members that hold objects of the protocol. All others hold the server's own data, which is never changed. */
const NESTED = [
  'annotations',
  'arguments',
  'completion',
  'content',
  'contents',
  'execution',
  'icons',
  'messages',
  'resource',
]
const OBJECTS = ['_meta', 'annotations', 'execution', 'inputSchema', 'outputSchema']
const SCHEMA_MAPS = ['properties', '$defs', 'definitions', 'patternProperties']
const SUBSCHEMAS = ['items', 'additionalProperties', 'anyOf', 'oneOf', 'allOf']

const isEmptyArray = (value: unknown): boolean => Array.isArray(value) && value.length === 0
const isText = (value: unknown): boolean => typeof value === 'string'
const asBlock = (value: unknown): unknown => (isText(value) ? { type: 'text', text: value } : value)

/** A result without slips is returned as it is, and can still leave as the text that it came as. */
export function mendResult(method: string, result: JsonObject, generation: Generation): JsonObject {
  const list = REQUIRED_LISTS[method]
  if (!list && method !== 'completion/complete') return result
  const mended: JsonObject = { ...result, ...digitsOf(result) }
  const isFinal = result.resultType === undefined && result.task === undefined
  const lacksList = list !== undefined && isFinal && !Array.isArray(result[list])
  if (lacksList) mended[list] = asList(result[list])
  if (!mendObjects(mended) && !lacksList) return result
  // From 2026-07-28 on, structured content may be any JSON value.
  if (generation === '2026' && result.structuredContent === null) mended.structuredContent = null
  return mended
}

function asList(value: unknown): unknown[] {
  if (isText(value)) return [asBlock(value)]
  return isObject(value) && Object.keys(value).length > 0 ? [value] : []
}

/** Mends a tool, a prompt, a resource or a template in place. */
export function mendListItem(item: JsonObject, isTool: boolean): void {
  mendObjects(item)
  item.name ??= item.uri ?? item.uriTemplate
  if (isTool) item.inputSchema ??= {}
  if (isObject(item.inputSchema)) item.inputSchema.type ??= 'object'
  for (const schema of [item.inputSchema, item.outputSchema].filter(isObject)) mendSchema(schema)
}

/** Mends the result of `initialize` in place. Of the server's description only its name and version are used. */
export function mendIntroduction(result: JsonObject): void {
  const { name, version } = isObject(result.serverInfo) ? result.serverInfo : ({} as JsonObject)
  const asText = (value: unknown): string => (typeof value === 'object' ? '' : String(value ?? ''))
  mendObjects(result)
  const required = { name: asText(name), version: asText(version) }
  const whole = { ...(result.serverInfo as JsonObject), ...required }
  result.serverInfo = isSpecType.Implementation(whole) ? whole : required
  const declared = Object.entries(isObject(result.capabilities) ? result.capabilities : {})
  const offered = declared.filter(([, value]) => value).map(([key, value]) => [key, flagsIn(value)])
  result.capabilities = Object.fromEntries(offered)
}

function flagsIn(capability: unknown): JsonObject {
  const members = Object.entries(isObject(capability) ? capability : {}).filter(([, value]) => value !== null)
  return Object.fromEntries(members.map(([key, value]) => [key, isEmptyArray(value) ? {} : value]))
}

/** Mends an object of the protocol and those inside it, in place. Says whether anything changed. */
function mendObjects(root: JsonObject): boolean {
  let changed = false
  const holders = [root]
  for (const holder of holders) {
    for (const key of Object.keys(holder)) {
      const value = holder[key]
      if (NESTED.includes(key)) for (const nested of objectsIn(value)) holders.push(nested)
      const meant = meaningOf(holder, key)
      changed ||= meant !== value
      if (meant === undefined) delete holder[key]
      else if (meant !== value) holder[key] = meant
    }
  }
  return changed
}

function meaningOf(holder: JsonObject, key: string): unknown {
  const value = holder[key]
  if (value === null) return key === 'text' && holder.type === 'text' ? '' : undefined
  if (key === 'content' && Array.isArray(value) && value.some(isText)) return value.map(asBlock)
  return OBJECTS.includes(key) && isEmptyArray(value) ? {} : value
}

function mendSchema(root: JsonObject): void {
  const schemas = [root]
  for (const schema of schemas) {
    for (const [key, value] of Object.entries(schema)) {
      if (value === null && key !== 'default' && key !== 'const') delete schema[key]
      if (SCHEMA_MAPS.includes(key) && isEmptyArray(value)) schema[key] = {}
      if (key === 'required' && isObject(value) && Object.keys(value).length === 0) schema[key] = []
    }
    for (const map of SCHEMA_MAPS.map((key) => schema[key]).filter(isObject)) {
      for (const [name, member] of Object.entries(map)) {
        if (isEmptyArray(member)) map[name] = {}
        if (isObject(member)) schemas.push(member)
      }
    }
    for (const nested of SUBSCHEMAS.flatMap((key) => schema[key]).filter(isObject)) schemas.push(nested)
  }
}
