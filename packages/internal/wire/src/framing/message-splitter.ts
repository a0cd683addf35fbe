import { closingQuote } from '../json/scan.js'
import { decodeObject, oversizedError, type WireMessage } from './messages.js'
import { decodeServerMessage, garbledError, isServerMethod } from './server-messages.js'

const OBJECT_START = /\{\s*(?:"|$)/g
const MESSAGE_START = /(?=\{ *"jsonrpc")/
const BEFORE_A_VALUE = [':', ',', '[']
const KEPT_LINES = 8

interface Found {
  text: string
  isOversized: boolean
}

export interface MessageHandlers {
  message(message: WireMessage): void
  /** Hears of an answer that is garbled or too large, as the error that stands in for it. */
  unreadable?(error: WireMessage): void
  /** Whatever else the server printed. */
  noise?(text: string): void
}

/**
 * Finds the messages in a server's output, a line at a time. It follows the braces of objects, so a message may span
 * lines, share one, stand in a batch or follow a banner.
 */
export class MessageSplitter {
  /** The lines of an object that has not closed yet. */
  #lines: string[] = []
  #bytes = 0
  #depth = 0
  #afterBanner = false
  #endedInString = false

  constructor(
    private readonly handlers: MessageHandlers,
    private readonly maxBytes: number,
  ) {}

  get isInObject(): boolean {
    return this.#depth > 0
  }

  feed(text: string): void {
    const line = text.trimEnd()
    if (line === '') return
    if (this.isInObject && this.#startsAnew(line)) this.flush()
    const message = !this.isInObject && line.startsWith('{') && decodeOneLine(line)
    if (message) this.handlers.message(message)
    else this.#split(line)
  }

  /** Whether this text would end a message, so that it can be fed without waiting for the end of its line. */
  isEndedBy(text: string): boolean {
    let found = false
    const trial = new MessageSplitter({ message: () => (found = true) }, this.maxBytes)
    for (const line of [...this.#lines, text]) trial.feed(line)
    return found && !trial.isInObject && !trial.#endedInString
  }

  /** Stands for a line inside an object that was too long to keep. It is taken to hold one member. */
  skipOversized(): void {
    this.#bytes = Number.POSITIVE_INFINITY
  }

  /** Gives up an object that has not closed. */
  flush(): void {
    if (this.isInObject) this.#reject(this.#take())
  }

  #split(line: string): void {
    let at = 0
    while (at < line.length) {
      const start = this.isInObject ? at : this.#skipNoise(line, at)
      if (start === line.length) return
      at = this.#objectEnd(line, start)
      this.#hold(line.slice(start, at))
      // A string never spans lines.
      this.#endedInString = at > line.length
      if (this.#endedInString) this.flush()
      else if (!this.isInObject) this.#emit(this.#take())
    }
  }

  #skipNoise(line: string, from: number): number {
    OBJECT_START.lastIndex = from
    const start = OBJECT_START.exec(line)?.index ?? line.length
    const noise = line.slice(from, start)
    this.#afterBanner = /[^\s[\],]/.test(noise)
    if (this.#afterBanner) this.handlers.noise?.(noise)
    return start
  }

  /** Where the object closes, else the end of the line, or a place past it if the line ends inside a string. */
  #objectEnd(line: string, start: number): number {
    let at = start
    do {
      if (line[at] === '"') at = closingQuote(line, at)
      else if (line[at] === '{') this.#depth++
      else if (line[at] === '}') this.#depth--
      at++
    } while (this.isInObject && at < line.length)
    return at
  }

  /** An object that was left open must not swallow the messages after it. */
  #startsAnew(line: string): boolean {
    const previous = this.#lines.at(-1) ?? ''
    // An object goes on with a name or with its end.
    if (previous.endsWith('{')) return !/^\s*["}]/.test(line)
    if (!/^[{[]/.test(line)) return false
    return line.includes('"jsonrpc"') || !BEFORE_A_VALUE.includes(previous.slice(-1))
  }

  /** Of an object over the limit only the ends are kept, since its id is at one of them. */
  #hold(part: string): void {
    this.#bytes += Buffer.byteLength(part)
    this.#lines.push(part)
    if (this.#bytes > this.maxBytes) this.#lines.splice(KEPT_LINES, this.#lines.length - 2 * KEPT_LINES)
  }

  #take(): Found {
    const found = { text: this.#lines.join(' '), isOversized: this.#bytes > this.maxBytes }
    this.#lines = []
    this.#bytes = 0
    this.#depth = 0
    return found
  }

  #emit(found: Found): void {
    const message = found.isOversized ? undefined : decodeOneLine(found.text)
    // A server may log what it receives. A refusal of our own request would come back as that request's answer.
    const isEcho = this.#afterBanner && message?.method !== undefined && !isServerMethod(message.method)
    if (message && !isEcho) this.handlers.message(message)
    else this.#reject(found)
  }

  #reject({ text, isOversized }: Found): void {
    if (isOversized) this.handlers.unreadable?.(oversizedError(text, text, this.maxBytes))
    else if (decodeObject(text)) this.handlers.noise?.(text)
    // What was cut short may have the next messages behind it.
    else for (const piece of text.split(MESSAGE_START)) this.#salvage(piece)
  }

  #salvage(text: string): void {
    const message = decodeOneLine(text)
    const error = message ? undefined : garbledError(text)
    if (message) this.handlers.message(message)
    else if (error) this.handlers.unreadable?.(error)
    else this.handlers.noise?.(text)
  }
}

/** A result may leave as the text it came as, on a line of its own. In JSON a raw line break is only white space. */
const decodeOneLine = (json: string): WireMessage | undefined => decodeServerMessage(json.replaceAll('\r', ' '))

/** The messages in a whole text, such as the body of a response. */
export function splitMessages(text: string, handlers: MessageHandlers): void {
  const splitter = new MessageSplitter(handlers, Number.POSITIVE_INFINITY)
  for (const line of text.split('\n')) splitter.feed(line)
  splitter.flush()
}
