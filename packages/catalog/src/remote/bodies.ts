import { finished } from 'node:stream/promises'
import { type MessageHandlers, oversizedError, readLines, splitMessages, type WireMessage } from '@sluice-mcp/wire'
import { createParser } from 'eventsource-parser'
import { decompressed } from './decompress.js'
import { type HttpResponse, headerOf } from './network.js'

/** What a stream has said about how to resume it. */
export interface Position {
  lastEventId?: string
  retryMs?: number
}

export interface EventHandlers extends MessageHandlers {
  /** Legacy SSE names the address to post to in an event. */
  endpoint?(address: string): void
}

export const isEventStream = (response: HttpResponse): boolean =>
  response.statusCode === 200 && /^text\/event-stream/i.test(headerOf(response, 'content-type'))

/** Gives nothing for a body that is over the limit once inflated, and stops its download. */
export async function readText(response: HttpResponse, maxBytes: number): Promise<string | undefined> {
  const chunks: Buffer[] = []
  let size = 0
  for await (const chunk of decompressed(response)) {
    size += chunk.length
    if (size > maxBytes) return undefined
    chunks.push(chunk)
  }
  return new TextDecoder().decode(Buffer.concat(chunks))
}

/** The messages in a body. What is garbled is left out. */
export function decodeMessages(text: string): WireMessage[] {
  const messages: WireMessage[] = []
  splitMessages(text, { message: (message) => messages.push(message) })
  return messages
}

/** Reads server-sent events until the stream ends or breaks, in linear time and bounded memory. Gives what broke it. */
export async function readEvents(
  response: HttpResponse,
  handlers: EventHandlers,
  maxBytes: number,
  position: Position = {},
): Promise<Error | undefined> {
  let ended = false
  let eventBytes = 0
  const parser = createParser({
    onEvent({ event, id, data }) {
      if (id && !ended) position.lastEventId = id
      if (event === 'endpoint') handlers.endpoint?.(data)
      else splitMessages(data, ended ? { message: handlers.message } : handlers)
    },
    onRetry(retryMs) {
      position.retryMs = retryMs
    },
  })

  function endEvent(): void {
    if (eventBytes <= maxBytes) parser.feed('\n')
    else handlers.unreadable?.(oversizedError('', '', maxBytes))
    parser.reset()
    eventBytes = 0
  }

  function feed(line: string, bytes = Buffer.byteLength(line)): void {
    eventBytes += bytes
    if (eventBytes <= maxBytes) parser.feed(`${line.trimStart()}\n`)
  }

  const line = (text: string): void => (text === '' || text === '\r' ? endEvent() : feed(text))
  const body = decompressed(response)
  readLines(body, { line, oversized: () => feed('', Number.POSITIVE_INFINITY) }, maxBytes)
  const failure = await finished(body).catch((error: Error) => error)
  // Some servers end the stream without the blank line. Half a message does not decode, so it is not delivered.
  ended = true
  endEvent()
  return failure ?? undefined
}
