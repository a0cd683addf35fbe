import * as z from 'zod'
import { contentSchema, describeCall, textOf } from '../content.js'
import { parseLeniently } from '../json.js'
import { typedText } from './typed-text.js'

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
  origin: lenient(z.object({ kind: z.string() })),
  isCompactSummary: lenient(z.boolean()),
  message: lenient(z.object({ id: z.string().optional(), content: contentSchema })),
  attachment: lenient(z.object({ type: z.string(), prompt: lenient(contentSchema), isMeta: lenient(z.boolean()) })),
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

/** A compaction starts a new chain, and names the end of the old one apart. */
export const parentOf = (record: TranscriptRecord): string | undefined => record.parentUuid ?? record.logicalParentUuid

/** Progress of hooks and tools, timings, compaction marks and the like. */
export const isBookkeeping = ({ type }: TranscriptRecord): boolean => type === 'progress' || type === 'system'

export const isConversation = ({ type }: TranscriptRecord): boolean => type === 'user' || type === 'assistant'

export const isPrompt = ({ type, message }: TranscriptRecord): boolean =>
  type === 'user' && !message?.content.some((block) => block.type === 'tool_result')

// What the CLI puts in the model's place when it resumes after a turn that was cut.
const FILLER_REPLY = 'No response requested.'

export function messageOf(record: TranscriptRecord): TranscriptMessage | undefined {
  const { uuid, type, timestamp, message, attachment } = record
  if (record.isMeta || record.origin?.kind === 'task-notification') return undefined
  if (type === 'assistant' && message) {
    const tools = message.content.flatMap(({ type, name = '', input }) =>
      type === 'tool_use' ? describeCall(name, input) : [],
    )
    const text = textOf(message.content)
    if ((!text || text === FILLER_REPLY) && tools.length === 0) return undefined
    return { uuid, role: 'assistant', text, ...(tools.length > 0 && { tools }), timestamp }
  }
  // A message that a running turn took in is stored as an attachment.
  const queued = attachment?.type === 'queued_command' && !attachment.isMeta ? attachment.prompt : undefined
  const text = typedText(type === 'user' ? message?.content : queued)
  return text ? { uuid, role: record.isCompactSummary ? 'summary' : 'user', text, timestamp } : undefined
}
