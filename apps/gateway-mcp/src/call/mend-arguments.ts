// Models quote numbers, booleans and lists, and write null for "absent". A client mends the quotes from the schema of a
// tool that it lists, but behind `call_tool` it has none. Only a value that the schema refuses is looked at.
import type { OutputUnit } from '@cfworker/json-schema'
import { type JsonObject, markNumbers, parseJson, reviveNumbers, stringifyJson, tryParseJson } from '@sluice-mcp/wire'

/** A quoted list may hold quoted objects, and so on. */
const MAX_ROUNDS = 5
const ABOUT_THE_VALUE = ['type', 'enum']

interface Place {
  holder: JsonObject
  key: string
}

/** The arguments without needless quotes, and what is still wrong with them. */
export function mendArguments(
  given: JsonObject,
  faultsOf: (args: JsonObject) => OutputUnit[],
): { args: JsonObject; faults: OutputUnit[] } {
  const args = parseJson(stringifyJson(given)) as JsonObject
  const nulls: Place[] = []
  let faults = faultsOf(args)
  for (let round = 0; round < MAX_ROUNDS && faults.length > 0; round++) {
    const pointers = faults
      .filter(({ keyword }) => ABOUT_THE_VALUE.includes(keyword))
      .map((fault) => fault.instanceLocation)
    for (const place of [...new Set(pointers)].flatMap((pointer) => placeOf(args, pointer) ?? [])) {
      const { holder, key } = place
      if (typeof holder[key] === 'string') holder[key] = unquoted(holder[key])
      else if (holder[key] === null && !Array.isArray(holder)) nulls.push(place)
    }
    for (const { holder, key } of nulls) delete holder[key]
    faults = faultsOf(reviveNumbers(args))
  }
  // To the server, null may mean "clear this", so it is only checked as absent, and is sent as it was written.
  for (const { holder, key } of nulls) Object.defineProperty(holder, key, { value: null, enumerable: true })
  return { args, faults }
}

function placeOf(args: JsonObject, pointer: string): Place | undefined {
  const keys = pointer
    .split('/')
    .slice(1)
    .map((step) => decodeURIComponent(step).replaceAll('~1', '/').replaceAll('~0', '~'))
  const key = keys.pop()
  const holder = keys.reduce((parent, step) => parent[step] as JsonObject, args)
  return key === undefined ? undefined : { holder, key }
}

/** The value that a text spells in JSON. A text that spells a text stays as it is, and so does the word "null". */
function unquoted(text: string): unknown {
  const value = tryParseJson(text) ?? text
  return typeof value === 'string' ? text : JSON.parse(markNumbers(text))
}
