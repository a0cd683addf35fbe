import * as z from 'zod'

const entrySchema = z.object({
  /** When it began, in ISO 8601. */
  time: z.string(),
  /** A `read` is of the stored result of an earlier call. */
  kind: z.enum(['call', 'read']),
  via: z.enum(['wrap', 'hook', 'stdio', 'http', 'cli', 'delegate', 'library']),
  /** The name that the MCP client gives for itself. */
  client: z.string().optional(),
  project: z.string(),
  server: z.string().optional(),
  /** Without a server, the name as the caller spelt it. */
  tool: z.string().optional(),
  ms: z.number(),
  /**
   * - `error`: the tool answered that it failed.
   * - `refused`: Sluice did not send the call.
   * - `failed`: the server could not be reached, or gave no answer.
   */
  outcome: z.enum(['ok', 'error', 'refused', 'failed', 'cancelled']),
  /** The error's code. Its message may quote an argument. */
  code: z.string().optional(),
  approvedBy: z.string().optional(),
  /** A script made the call, and its result went to no model. */
  inScript: z.boolean().optional(),
  /** Estimates: the whole result, what the client alone would have shown of it, and what it showed behind Sluice. */
  tokens: z.object({ whole: z.number(), alone: z.number(), shown: z.number() }).optional(),
  /** The client alone would have moved the result to a file, for its model to read from. */
  fileAlone: z.boolean().optional(),
  storedId: z.string().optional(),
  /** Of a read, the `via` of its call. The reader adds it. */
  callVia: z.string().optional(),
  /** Only with `"log": "full"`. */
  args: z.string().optional(),
  result: z.string().optional(),
})

export type LogEntry = z.infer<typeof entrySchema>
export type Outcome = LogEntry['outcome']
export type Via = LogEntry['via']

export const hasFailed = ({ outcome }: LogEntry): boolean => outcome !== 'ok'

/** Holds the format's version. It stands nowhere else in a line, since quotes inside a JSON string are escaped. */
const LINE_START = '{"v":1,'

export const toLine = (entry: LogEntry): string => `${LINE_START}${JSON.stringify(entry).slice(1)}\n`

/** A full disk or a crash can leave half a line, and the next entry then follows it directly. */
export function fromLine(line: string): LogEntry | undefined {
  const start = line.lastIndexOf(LINE_START)
  try {
    return start === -1 ? undefined : entrySchema.parse(JSON.parse(line.slice(start)))
  } catch {
    return undefined
  }
}
