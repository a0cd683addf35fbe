import type { Readable } from 'node:stream'
import { NEWLINE, readLines } from './lines.js'
import { type MessageHandlers, MessageSplitter } from './message-splitter.js'
import { oversizedError } from './messages.js'

const NEWLINE_WAIT_MS = 100
const NEXT_LINE_WAIT_MS = 3000
const REST_OF_LINE_WAIT_MS = 60_000

/** Reads the messages on a server's stdout. It waits for ever neither for a newline nor for the rest of a message. */
export function readServerOutput(output: Readable, handlers: MessageHandlers, maxBytes: number): void {
  const splitter = new MessageSplitter(handlers, maxBytes)

  function oversized(head: string, tail: string): void {
    if (head.startsWith('{')) splitter.flush()
    if (splitter.isInObject) splitter.skipOversized()
    else handlers.unreadable?.(oversizedError(head, tail, maxBytes))
  }

  const unfinished = readLines(output, { line: (text) => splitter.feed(text), oversized }, maxBytes)
  let timers: NodeJS.Timeout[] = []

  function afterSilence(ms: number, work: () => void): void {
    // If this process was the busy one, more input is waiting, and is read before an immediate runs.
    const timer = setTimeout(() => setImmediate(() => timers.includes(timer) && work()), ms).unref()
    timers.push(timer)
  }

  output.on('data', (chunk: Buffer) => {
    for (const timer of timers) clearTimeout(timer)
    timers = []
    const endsLine = chunk.at(-1) === NEWLINE
    if (endsLine && !splitter.isInObject) return
    if (endsLine) return afterSilence(NEXT_LINE_WAIT_MS, () => splitter.flush())
    afterSilence(NEWLINE_WAIT_MS, () => {
      const endsLikeJson = /[}\]]\r?$/.test(chunk.subarray(-2).toString())
      if (endsLikeJson && splitter.isEndedBy(unfinished.peek())) unfinished.finish()
    })
    afterSilence(REST_OF_LINE_WAIT_MS, () => {
      unfinished.finish()
      splitter.flush()
    })
  })
}
