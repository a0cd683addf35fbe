import { isObject, objectsIn, parseJson, stringifyJson, type ToolResult } from '@sluice-mcp/wire'
import { type Printer, textOfBlock } from '../../results/print-result.js'

export interface ResultValue {
  /** Minified. */
  json: string
  /** What `read-result` prints: text as it came, or JSON. */
  whole: string
}

/** A result as one value, in which nothing is lost and nothing is said twice. Images are saved, and given by path. */
export async function resultValue({ content, structuredContent }: ToolResult, printer: Printer): Promise<ResultValue> {
  const texts = await Promise.all(objectsIn(content).map((block) => textOfBlock(block, printer)))
  const text = texts.join('\n')
  const asText = { json: minified(text) ?? JSON.stringify(text), whole: text }
  if (structuredContent === undefined) return asText

  const structured = stringifyJson(structuredContent)
  const members = isObject(structuredContent) ? Object.values(structuredContent) : []
  if (members.length === 1 && members[0] === text) return asText
  const repeatsText =
    text === '' || [structured, ...members.map((member) => stringifyJson(member))].includes(asText.json)
  const json = repeatsText ? structured : `{"text":${asText.json},"structuredContent":${structured}}`
  return { json, whole: json }
}

/** Only an object or an array is taken for JSON: `42` or `true` may as well be a file's text. */
function minified(text: string): string | undefined {
  try {
    return /^\s*[[{]/.test(text) ? stringifyJson(parseJson(text)) : undefined
  } catch {
    return undefined
  }
}
