import * as z from 'zod'

export interface GeminiCall {
  /** The same in a call's `call` and `result` events. */
  id: string
  /** As the model spelled it: `mcp_<server>_<tool>`. */
  name: string
  /** Unset when the name fits none of the run's servers. */
  server: string | undefined
  /** Without its server. Gemini writes `_` for a space or a slash, and cuts the middle out of a very long name. */
  tool: string
  args: Record<string, unknown>
  /** `pending` in a run that has ended means that the call may or may not have run. */
  status: 'pending' | 'success' | 'error'
  /** The result's text. Gemini does not pass on `structuredContent`. */
  output?: string
  error?: string
}

export interface GeminiTokens {
  input: number
  output: number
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
export class RunState {
  readonly calls: GeminiCall[] = []
  readonly warnings: string[] = []
  /** What the model said after its last call. */
  answer = ''
  result: Extract<Event, { type: 'result' }> | undefined
  readonly #callsById = new Map<string, GeminiCall>()

  constructor(private readonly servers: string[] = []) {}

  get tokens(): GeminiTokens | undefined {
    const stats = this.result?.stats
    return stats && { input: stats.input_tokens, output: stats.output_tokens }
  }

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
        const { tool_id: id, tool_name: name, parameters: args } = event
        const call: GeminiCall = { id, name, ...splitName(name, this.servers), args, status: 'pending' }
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

/** Of two servers that fit, such as `git` and `git_hub`, the one with the longer name is taken. */
function splitName(name: string, servers: string[]): Pick<GeminiCall, 'server' | 'tool'> {
  const longestFirst = servers.toSorted((a, b) => b.length - a.length)
  const server = longestFirst.find((server) => name.startsWith(`mcp_${server}_`))
  return { server, tool: server === undefined ? name : name.slice(`mcp_${server}_`.length) }
}

function parseEvent(line: string): Event | undefined {
  try {
    return eventSchema.safeParse(JSON.parse(line)).data
  } catch {
    return undefined
  }
}
