import type { JsonObject, SessionEvent } from './events.js'

export interface LogEntry {
  /** As the CLI wrote it. */
  raw: JsonObject
  events: SessionEvent[]
  bytes: number
}

interface LogSlice {
  entries: LogEntry[]
  /** The position of the first entry. Each entry is one further. */
  start: number
  /** Entries after the cursor that are no longer held. */
  dropped: number
}

const MAX_RAW_BYTES = 256 * 1024
const DELTA_FIELDS = ['text', 'thinking', 'partial_json']

const deltaOf = (raw: JsonObject): JsonObject | undefined => (raw.event as { delta?: JsonObject } | undefined)?.delta
const textField = (delta: JsonObject = {}): string | undefined =>
  DELTA_FIELDS.find((field) => typeof delta[field] === 'string')

/** The newest output of a session, bounded in entries and in bytes. */
export class EventLog {
  readonly #entries: LogEntry[] = []
  #start = 0
  #bytes = 0
  /** Nobody has read this entry, so further deltas of its block can join it. */
  #growing: LogEntry | undefined

  constructor(
    private readonly maxEntries = 5000,
    private readonly maxBytes = 16 * 1024 * 1024,
  ) {}

  append(raw: JsonObject, events: SessionEvent[], bytes: number): void {
    // This event only repeats a running count of tokens, once for each delta.
    if (raw.subtype === 'thinking_tokens') return
    if (!this.#merge(raw, events)) {
      // A huge event, such as a screenshot, is not kept: it would push all others out of the log.
      const entry =
        bytes > MAX_RAW_BYTES
          ? { raw: { type: raw.type, omittedBytes: bytes }, events, bytes: Buffer.byteLength(JSON.stringify(events)) }
          : { raw, events, bytes }
      if (raw.type === 'stream_event') this.#growing = textField(deltaOf(entry.raw)) ? entry : undefined
      if (this.#growing === entry) Object.assign(entry, structuredClone({ raw, events }))
      this.#entries.push(entry)
      this.#bytes += entry.bytes
    }
    while (this.#entries.length > this.maxEntries || (this.#bytes > this.maxBytes && this.#entries.length > 1)) {
      const oldest = this.#entries.shift()
      if (oldest === this.#growing) this.#growing = undefined
      this.#bytes -= oldest?.bytes ?? 0
      this.#start++
    }
  }

  since(cursor = 0): LogSlice {
    this.#growing = undefined
    const start = Math.min(Math.max(cursor, this.#start), this.#start + this.#entries.length)
    return { entries: this.#entries.slice(start - this.#start), start, dropped: Math.max(this.#start - cursor, 0) }
  }

  #merge(raw: JsonObject, events: SessionEvent[]): boolean {
    const entry = this.#growing
    const [target, delta] = [entry && deltaOf(entry.raw), deltaOf(raw)]
    const field = textField(delta)
    if (!entry || !target || !field || !(field in target) || entry.bytes > MAX_RAW_BYTES) return false
    if (entry.raw.parent_tool_use_id !== raw.parent_tool_use_id) return false
    const text = delta?.[field] as string
    target[field] += text
    if (events.length > 0) entry.events = [{ type: 'text_delta', text: target[field] as string }]
    entry.bytes += Buffer.byteLength(text)
    this.#bytes += Buffer.byteLength(text)
    return true
  }
}
