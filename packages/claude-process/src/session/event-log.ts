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

/** Deltas of one block that nobody has read yet. They become one entry. */
interface OpenDelta {
  first: LogEntry
  /** The field of the delta that holds its text. */
  field: string
  text: string
  bytes: number
}

const MAX_RAW_BYTES = 256 * 1024
const DELTA_FIELDS = ['text', 'thinking', 'partial_json']

const deltaOf = (raw: JsonObject): JsonObject => (raw.event as { delta?: JsonObject } | undefined)?.delta ?? {}

/** The newest output of a session, bounded in entries and in bytes. */
export class EventLog {
  readonly #entries: LogEntry[] = []
  #start = 0
  #bytes = 0
  #open: OpenDelta | undefined

  constructor(
    private readonly maxEntries = 5000,
    private readonly maxBytes = 16 * 1024 * 1024,
  ) {}

  append(raw: JsonObject, events: SessionEvent[], bytes: number): void {
    // This event only repeats a running count of tokens, once for each delta.
    if (raw.subtype === 'thinking_tokens') return
    const entry = bytes > MAX_RAW_BYTES ? withoutRaw({ raw, events, bytes }) : { raw, events, bytes }
    const delta = deltaOf(entry.raw)
    const field = DELTA_FIELDS.find((name) => typeof delta[name] === 'string')
    if (field) {
      this.#addDelta(entry, field, delta[field] as string)
    } else {
      this.#flush()
      this.#store(entry)
    }
  }

  since(cursor = 0): LogSlice {
    this.#flush()
    const start = Math.min(Math.max(cursor, this.#start), this.#start + this.#entries.length)
    return { entries: this.#entries.slice(start - this.#start), start, dropped: Math.max(this.#start - cursor, 0) }
  }

  #addDelta(entry: LogEntry, field: string, text: string): void {
    const open = this.#open
    const isSameBlock = open?.field === field && open.first.raw.parent_tool_use_id === entry.raw.parent_tool_use_id
    if (isSameBlock && open.bytes <= MAX_RAW_BYTES) {
      open.text += text
      open.bytes += Buffer.byteLength(text)
    } else {
      this.#flush()
      this.#open = { first: entry, field, text, bytes: entry.bytes }
    }
  }

  #flush(): void {
    if (this.#open) this.#store(mergedEntry(this.#open))
    this.#open = undefined
  }

  #store(entry: LogEntry): void {
    this.#entries.push(entry)
    this.#bytes += entry.bytes
    while (this.#entries.length > this.maxEntries || (this.#bytes > this.maxBytes && this.#entries.length > 1)) {
      this.#bytes -= this.#entries.shift()?.bytes ?? 0
      this.#start++
    }
  }
}

/** A huge event, such as a screenshot, would push all others out of the log. */
const withoutRaw = ({ raw, events, bytes }: LogEntry): LogEntry => ({
  raw: { type: raw.type, omittedBytes: bytes },
  events,
  bytes: Buffer.byteLength(JSON.stringify(events)),
})

function mergedEntry({ first: { raw, events }, field, text, bytes }: OpenDelta): LogEntry {
  const delta = { ...deltaOf(raw), [field]: text }
  return {
    raw: { ...raw, event: { ...(raw.event as JsonObject), delta } },
    events: events.map((event) => (event.type === 'text_delta' ? { ...event, text } : event)),
    bytes,
  }
}
