import * as z from 'zod'
import { type Block, contentSchema, describeCall, textOf } from '../content.js'
import { parseLeniently } from '../json.js'

// A record of an unknown shape is still a link of the chain, so only its uuid is required.
const lenient = <Value>(schema: z.ZodType<Value>): z.ZodType<Value | undefined, unknown> =>
  schema.optional().catch(undefined)

const recordSchema = z.object({
  uuid: z.string(),
  parentUuid: z.string().nullish().catch(undefined),
  logicalParentUuid: lenient(z.string()),
  type: lenient(z.string()),
  subtype: lenient(z.string()),
  timestamp: lenient(z.string()),
  cwd: lenient(z.string()),
  isSidechain: lenient(z.boolean()),
  isMeta: lenient(z.boolean()),
  isCompactSummary: lenient(z.boolean()),
  message: lenient(z.object({ id: z.string().optional(), content: contentSchema })),
  attachment: lenient(z.object({ type: z.string(), prompt: lenient(contentSchema) })),
})

export type TranscriptRecord = z.infer<typeof recordSchema>

export interface TranscriptMessage {
  uuid: string
  /** `summary` is what a compaction left the model with. */
  role: 'user' | 'assistant' | 'summary'
  text: string
  /** A line for each tool call. */
  tools?: string[]
  timestamp?: string
}

// Most of a transcript's bytes are copies of API requests, attachments and tool results. How a line starts gives
// them away. A line that starts in any other way is parsed, so a change of format costs only time.
const HEAD_BYTES = 260
const UNLINKED = /^\{"type":"(api-request|queue-operation|file-history)/
const NO_MESSAGE =
  /^\{"parentUuid":[^{]*(?:"attachment":\{"type":"(?!queued_command")\w+"|"message":\{"role":"user","content":\[\{"tool_use_id")/

const headOf = (line: Buffer): string => line.toString('latin1', 0, HEAD_BYTES)

/** A link of the main conversation. Torn lines, notes without a uuid and subagents' records give nothing. */
export function parseRecord(line: Buffer): TranscriptRecord | undefined {
  if (line.length === 0 || UNLINKED.test(headOf(line))) return undefined
  // After a power cut, a file can hold zeros in place of its last write.
  const record = parseLeniently(recordSchema, line.toString().replace(/^\0+/, ''))
  return record?.isSidechain ? undefined : record
}

/** `false` if a line that starts like this cannot be a message. */
export function mayBeMessage(start: Buffer): boolean {
  const head = headOf(start)
  return !UNLINKED.test(head) && !NO_MESSAGE.test(head)
}

const HARNESS_NOTE = /^<(local-command-(stdout|stderr|caveat)|task-notification)>/
const CONTEXT_BLOCK = /^<(ide_opened_file|ide_selection|system-reminder)>.*<\/\1>\s*$/s
const tagText = (text: string, tag: string): string => text.split(`<${tag}>`, 2)[1]?.split(`</${tag}>`, 1)[0] ?? ''

export function messageOf(record: TranscriptRecord): TranscriptMessage | undefined {
  const { uuid, type, timestamp, message, attachment } = record
  if (record.isMeta) return undefined
  if (type === 'assistant' && message) {
    const tools = message.content.flatMap(({ type, name = '', input }) =>
      type === 'tool_use' ? describeCall(name, input) : [],
    )
    const text = textOf(message.content)
    if (!text && tools.length === 0) return undefined
    return { uuid, role: 'assistant', text, ...(tools.length > 0 && { tools }), timestamp }
  }
  // A message that a running turn took in is stored as an attachment.
  const queued = attachment?.type === 'queued_command' ? attachment.prompt : undefined
  const text = typedText(type === 'user' ? message?.content : queued)
  return text ? { uuid, role: record.isCompactSummary ? 'summary' : 'user', text, timestamp } : undefined
}

function typedText(content: Block[] | undefined): string {
  const text = textOf(content?.filter(({ text = '' }) => content.length === 1 || !CONTEXT_BLOCK.test(text)))
  if (HARNESS_NOTE.test(text)) return ''
  if (!/^<command-(name|message)>/.test(text)) return text
  return `${tagText(text, 'command-name')} ${tagText(text, 'command-args')}`.trim() || text
}
