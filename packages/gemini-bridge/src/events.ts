import * as z from 'zod'

export interface GeminiCall {
  /** The same in a call's `call` and `result` events. */
  id: string
  /** As the model spelled it: `mcp_<server>_<tool>`. */
  name: string
  args: Record<string, unknown>
  /** `pending` in a run that has ended means that the call may or may not have run. */
  status: 'pending' | 'success' | 'error'
  /** The result's text. Gemini does not pass on `structuredContent`. */
  output?: string
  error?: string
}

export type GeminiProgress =
  { type: 'start'; model: string } | { type: 'text'; text: string } | { type: 'call' | 'result'; call: GeminiCall }

const problem = z.object({ message: z.string() }).optional()
const eventSchema = z.discriminatedUnion('type', [
  z.object({ type: z.literal('init'), model: z.string() }),
  z.object({ type: z.literal('message'), role: z.literal('assistant'), content: z.string() }),
  z.object({
    type: z.literal('tool_use'),
    tool_id: z.string(),
    tool_name: z.string(),
    parameters: z.record(z.string(), z.unknown()).catch({}),
  }),
  z.object({
    type: z.literal('tool_result'),
    tool_id: z.string(),
    status: z.string(),
    output: z.string().optional(),
    error: problem,
  }),
  z.object({ type: z.literal('error'), message: z.string() }),
  z.object({
    type: z.literal('result'),
    status: z.string(),
    error: problem,
    stats: z.object({ input_tokens: z.number(), output_tokens: z.number() }).optional().catch(undefined),
  }),
])

type Event = z.infer<typeof eventSchema>

/** What a run has done so far, read from its `stream-json` output. */
export class Transcript {
  readonly calls: GeminiCall[] = []
  readonly warnings: string[] = []
  /** What the model said after its last call. */
  answer = ''
  result: Extract<Event, { type: 'result' }> | undefined
  readonly #callsById = new Map<string, GeminiCall>()

  /** Lines that are not known events are skipped: Gemini also prints plain text here. */
  read(line: string): GeminiProgress | undefined {
    const event = parseEvent(line)
    switch (event?.type) {
      case 'init':
        return { type: 'start', model: event.model }
      case 'message':
        this.answer += event.content
        return { type: 'text', text: event.content }
      case 'tool_use': {
        const call: GeminiCall = { id: event.tool_id, name: event.tool_name, args: event.parameters, status: 'pending' }
        this.calls.push(call)
        this.#callsById.set(event.tool_id, call)
        this.answer = ''
        return { type: 'call', call: { ...call } }
      }
      case 'tool_result': {
        const call = this.#callsById.get(event.tool_id)
        const outcome =
          event.status === 'success'
            ? { status: 'success', output: event.output ?? '' }
            : { status: 'error', error: event.error?.message ?? event.output }
        return call && { type: 'result', call: Object.assign(call, outcome) }
      }
      case 'error':
        this.warnings.push(event.message)
        return undefined
      case 'result':
        this.result = event
        return undefined
      default:
        return undefined
    }
  }
}

function parseEvent(line: string): Event | undefined {
  try {
    return eventSchema.safeParse(JSON.parse(line)).data
  } catch {
    return undefined
  }
}
