// The blocks of a message, as they appear both on stdout and in a transcript.
import * as z from 'zod'
import { jsonObject } from './json.js'

const plainContent = z.union([z.string(), z.array(z.object({ type: z.string(), text: z.string().optional() }))])

const blockSchema = z.object({
  type: z.string(),
  text: z.string().optional(),
  id: z.string().optional(),
  name: z.string().optional(),
  input: jsonObject.optional().catch(undefined),
  is_error: z.boolean().nullish(),
  tool_use_id: z.string().optional(),
  content: plainContent.optional().catch(undefined),
})

export type Block = z.infer<typeof blockSchema>

export const contentSchema = z.union([
  z.array(blockSchema),
  z.string().transform((text): Block[] => [{ type: 'text', text }]),
])

export function textOf(content: z.infer<typeof plainContent> = ''): string {
  if (typeof content === 'string') return content
  return content.flatMap(({ type, text }) => text || (/^(image|document)$/.test(type) ? `[${type}]` : [])).join('\n')
}

/** At most `length` characters on one line. */
export function oneLine(text: string, length: number): string {
  const start = text.trimStart().slice(0, length * 4)
  const line = start.replace(/\s+/g, ' ').trimEnd()
  if (line.length <= length && start.length < length * 4) return line
  return `${line.slice(0, length - 1).replace(/[\ud800-\udbff]$/, '')}…`
}

const MAIN_ARGUMENTS = ['command', 'pattern', 'file_path', 'url', 'query', 'description']

/** A tool call on one line, such as `Bash npm test`. */
export function describeCall(name: string, input: Record<string, unknown> = {}): string {
  const subject = MAIN_ARGUMENTS.map((key) => input[key]).find((value) => typeof value === 'string')
  return oneLine(`${name} ${subject ?? JSON.stringify(input)}`, 160)
}
