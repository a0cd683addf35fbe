import { finished } from 'node:stream/promises'
import { decodeMessage, oversizedError, readLines, scanJson, type WireMessage } from '@sluice-mcp/wire'
import { type HttpResponse, headerOf } from './network.js'

const EDGE = 256
const DATA = 'data: '

/** What a stream has said about how to resume it. */
export interface Position {
  lastEventId?: string
  retryMs?: number
}

export interface EventHandlers {
  message(message: WireMessage): void
  /** Hears of a message over the limit, as the error that stands in for it. */
  oversized(error: WireMessage): void
  /** Legacy SSE names the address to post to in an event. */
  endpoint?(address: string): void
}

export const isEventStream = (response: HttpResponse): boolean =>
  response.statusCode === 200 && /^text\/event-stream/i.test(headerOf(response, 'content-type'))

/** Gives nothing for a body over the limit, and stops its download. */
export async function readText({ body }: HttpResponse, maxBytes: number): Promise<string | undefined> {
  const chunks: Buffer[] = []
  let size = 0
  for await (const chunk of body) {
    size += chunk.length
    if (size > maxBytes) return undefined
    chunks.push(chunk)
  }
  return new TextDecoder().decode(Buffer.concat(chunks))
}

/** One message, or a batch as 2025-03-26 allows. */
export function decodeMessages(json: string): WireMessage[] {
  // A result may leave as the text it came as, on a line of its own. In JSON a raw line break is only ever white space.
  const text = json.includes('\n') || json.includes('\r') ? json.replace(/[\r\n]/g, ' ') : json
  const parts = /^\s*\[/.test(text) ? scanJson(text).children.map((span) => text.slice(...span)) : [text]
  return parts.flatMap((part) => decodeMessage(part) ?? [])
}

/** Reads server-sent events until the stream ends or breaks, in linear time and bounded memory. */
export async function readEvents(
  { body }: Pick<HttpResponse, 'body'>,
  handlers: EventHandlers,
  maxBytes: number,
  position: Position = {},
): Promise<void> {
  let event: { type?: string; id?: string; data: string[]; size: number; head?: string } = { data: [], size: 0 }

  function addData(head: string, tail: string, size: number): void {
    event.size += size
    event.data.push(tail)
    if (event.size <= maxBytes) return
    event.head ??= [...event.data.slice(0, -1), head].join('').slice(0, EDGE)
    event.data = [event.data.join('').slice(-EDGE)]
  }

  function dispatch(): void {
    const { type, id, data, head } = event
    event = { data: [], size: 0 }
    if (id) position.lastEventId = id
    const text = data.join(' ')
    if (head !== undefined) handlers.oversized(oversizedError(head, text, maxBytes))
    else if (type === 'endpoint') handlers.endpoint?.(text)
    else if (text !== '') for (const message of decodeMessages(text)) handlers.message(message)
  }

  function line(raw: string): void {
    const text = raw.endsWith('\r') ? raw.slice(0, -1) : raw
    if (text === '') dispatch()
    const [prefix = '', field] = /^\uFEFF?(\w+): ?/.exec(text) ?? []
    const value = text.slice(prefix.length)
    if (field === 'data') addData(value, value, Buffer.byteLength(value))
    else if (field === 'event') event.type = value
    else if (field === 'id') event.id = value
    else if (field === 'retry' && /^\d+$/.test(value)) position.retryMs = Number(value)
  }

  const oversized = (head: string, tail: string): void => addData(head.replace(/^data: ?/, ''), tail, Infinity)
  readLines(body, { line, oversized }, maxBytes + DATA.length + '\r'.length)
  // Some servers end the stream without the blank line. Half a message does not decode, so it is not delivered.
  await finished(body).then(
    () => {
      event.id = undefined
      dispatch()
    },
    () => {},
  )
}
