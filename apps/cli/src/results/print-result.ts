import { isObject, type JsonObject, messageOf, objectsIn, stringifyJson, type ToolResult } from '@sluice-mcp/wire'
import { EXIT } from '../error.js'
import type { Output } from '../shell/output.js'
import type { Shell } from '../shell/shell.js'
import { saveBinary } from './save-binary.js'

export interface Printer {
  shell: Shell
  out: Output
  flags: { json?: boolean; 'save-to'?: string }
}

export const saveToFlag = {
  type: 'string',
  value: 'FOLDER',
  help: 'where images and other binary content go; by default the cache',
} as const

export const NO_CAUSE = 'The tool reported an error, and no cause.'

/** Returns the exit code. The text of an error goes to stderr, so that a pipe never takes it for data. */
export async function printResult(result: ToolResult, printer: Printer): Promise<number> {
  const { out, flags } = printer
  const code = result.isError ? EXIT.failed : EXIT.ok
  if (flags.json) {
    out.json(result)
    return code
  }
  const blocks = objectsIn(result.content)
  const texts = await Promise.all(blocks.map((block) => textOfBlock(block, printer)))
  // Servers of the protocol's first revision answer with `toolResult`.
  const { structuredContent = result.toolResult } = result
  if (structuredContent !== undefined && !blocks.some(({ text }) => text)) texts.push(stringifyJson(structuredContent))
  if (result.isError) out.unwrappedNote(texts.join('\n') || NO_CAUSE)
  else for (const text of texts) out.data(text)
  return code
}

/** Text as it is, the path of whatever is binary, and the address of a link. Also takes a resource's content. */
export async function textOfBlock(block: JsonObject, printer: Printer): Promise<string> {
  if (isObject(block.resource)) return textOfBlock(block.resource, printer)
  if (typeof block.text === 'string') return block.text
  if (block.type === 'resource_link') return `${block.uri}`
  const base64 = block.data ?? block.blob
  if (typeof base64 !== 'string') return stringifyJson(block)
  const mimeType = `${block.mimeType ?? 'application/octet-stream'}`
  // The call has run, and must not need repeating.
  return saveBinary(base64, mimeType, printer.shell, printer.flags['save-to']).catch((error) => {
    printer.out.warn(`Printed as a data URL, since it could not be saved. ${messageOf(error)}`)
    return `data:${mimeType};base64,${base64}`
  })
}
