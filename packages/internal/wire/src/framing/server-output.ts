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
  onSilence(output, NEWLINE_WAIT_MS, (lastChunk) => {
    if (/[}\]]\r?$/.test(lastChunk.subarray(-2).toString()) && splitter.isEndedBy(unfinished.peek()))
      unfinished.finish()
  })
  onSilence(output, NEXT_LINE_WAIT_MS, (lastChunk) => {
    if (lastChunk.at(-1) === NEWLINE) splitter.flush()
  })
  onSilence(output, REST_OF_LINE_WAIT_MS, () => {
    unfinished.finish()
    splitter.flush()
  })
}

function onSilence(input: Readable, ms: number, listener: (lastChunk: Buffer) => void): void {
  let timer: NodeJS.Timeout | undefined
  input.on('data', (chunk: Buffer) => {
    clearTimeout(timer)
    // If this process was the busy one, more input is waiting, and is read before an immediate runs.
    const own = setTimeout(() => setImmediate(() => own === timer && listener(chunk)), ms).unref()
    timer = own
  })
}
