import { styleText } from 'node:util'
import { stringifyJson } from '@sluice-mcp/wire'
import { escapeControls, escapeJsonControls } from './escapes.js'
import type { Shell } from './shell.js'
import { wrap } from './wrap.js'

type Stream = 'stdout' | 'stderr'
type Style = 'bold' | 'dim' | 'red' | 'green' | 'yellow' | 'cyan'

/** One line or more. Styles are kept apart from the words, so that no word can pass for one. */
export type Text = string | { style: Style; text: string } | { prose: Text; label: Text } | Text[]

export const styled = (style: Style, text: string): Text => ({ style, text })

/** Words that a terminal gets wrapped at its width, beside a label. A pipe gets them on one line. */
export const prose = (text: Text, label: Text = ''): Text => ({ prose: text, label })

const CLEAR_LINE = '\r\x1b[K'

/** Data goes to stdout and the rest to stderr, in the order given. Nothing here needs to be awaited. */
export class Output {
  #written: Promise<void> = Promise.resolve()
  #showsProgress = false

  constructor(private readonly shell: Shell) {}

  print(text: Text): void {
    this.#write('stdout', `${this.render(text, 'stdout')}\n`)
  }

  lines(lines: Text[]): void {
    this.#write('stdout', this.render(lines.map((line) => [line, '\n'])))
  }

  /** What a server returned. Only a terminal gets anything but the very text. */
  data(text: string): void {
    this.#write('stdout', this.shell.tty.stdout ? escapeControls(text) : text)
    if (text && !text.endsWith('\n')) this.#write('stdout', '\n')
  }

  bytes(data: Uint8Array): void {
    this.#write('stdout', data)
  }

  json(value: unknown): void {
    this.#write('stdout', this.renderJson(value))
  }

  /** Numbers keep every digit. Indented on a terminal, one line elsewhere. */
  renderJson(value: unknown): string {
    return `${escapeJsonControls(stringifyJson(value, this.shell.tty.stdout ? 2 : undefined))}\n`
  }

  /** All that rendering for stdout depends on. */
  get look(): string {
    return `${this.shell.tty.stdout} ${this.#isColoured('stdout')}`
  }

  note(text: Text): void {
    this.unwrappedNote(prose(text))
  }

  /** For what a server returned, or what is meant to be copied. */
  unwrappedNote(text: Text): void {
    this.#write('stderr', `${this.render(text, 'stderr')}\n`)
  }

  warn(message: string): void {
    this.note([styled('yellow', 'warning: '), message])
  }

  /** One line on a terminal's stderr, until the next output of any kind. */
  progress(message: string): void {
    if (!this.shell.tty.stderr || this.shell.env.TERM === 'dumb') return
    const line = escapeControls(message.replace(/\s+/g, ' ')).slice(0, this.shell.columns - 1)
    this.#write('stderr', this.render(styled('dim', line), 'stderr'))
    this.#showsProgress = true
  }

  /** Whether someone is there to answer `confirm`. */
  get interactive(): boolean {
    return this.shell.tty.stdin && this.shell.tty.stderr
  }

  /** No, unless a person at a terminal says yes. */
  async confirm(question: string): Promise<boolean> {
    await this.flush()
    return this.interactive && /^y(?:es)?$/i.test((await this.shell.ask(`${escapeControls(question)} [y/N] `)).trim())
  }

  /** Fails if stdout could not be written. */
  flush(): Promise<void> {
    this.#clearProgress()
    return this.#written
  }

  #clearProgress(): void {
    if (!this.#showsProgress) return
    this.#showsProgress = false
    this.#write('stderr', CLEAR_LINE)
  }

  #write(stream: Stream, data: string | Uint8Array): void {
    this.#clearProgress()
    this.#written = this.#written.then(() => this.shell.write(stream, data))
    this.#written.catch(() => {})
  }

  render(text: Text, stream: Stream = 'stdout'): string {
    if (typeof text === 'string') return escapeControls(text)
    if (Array.isArray(text)) return text.map((part) => this.render(part, stream)).join('')
    if ('prose' in text) {
      const label = this.render(text.label, stream)
      const words = this.render(text.prose, stream)
      return this.shell.tty[stream] ? wrap(label, words, this.shell.columns) : label + words
    }
    const words = escapeControls(text.text)
    return this.#isColoured(stream) ? styleText(text.style, words, { validateStream: false }) : words
  }

  #isColoured(stream: Stream): boolean {
    const { tty, env } = this.shell
    return tty[stream] && !env.NO_COLOR && env.TERM !== 'dumb'
  }
}
