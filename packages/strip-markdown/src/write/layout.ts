import type { StripOptions } from '../options.js'
import { type Attributes, attribute, inputText, number } from './attributes.js'
import { Draft } from './draft.js'
import { Lists } from './lists.js'
import { Gap } from './pieces.js'
import { render } from './render.js'
import { roleOf } from './roles.js'
import { Spans } from './spans.js'

const UNTIDY_SPACE = /[ \t\n\u00a0]{2,}/g

/** Turns elements into plain text. Markdown and raw HTML both arrive as HTML's elements. */
export class Layout {
  readonly #options: StripOptions
  readonly #draft = new Draft()
  readonly #lists = new Lists()
  readonly #spans: Spans
  #inCell = false

  constructor(options: StripOptions) {
    this.#options = options
    this.#spans = new Spans(this.#draft, options.links === 'keep')
  }

  get inCell(): boolean {
    return this.#inCell
  }

  /** The text of HTML, where a run of white space counts as one. */
  words(text: string): void {
    this.prose(text.replace(UNTIDY_SPACE, (space) => (space.includes('\n') ? '\n' : ' ')))
  }

  /** The text of Markdown, whose white space may indent or align. */
  prose(text: string): void {
    this.#draft.words(this.#inCell ? text.replace(/[\t\n]/g, ' ') : text)
  }

  /** Indents the line that a paragraph is about to start. */
  indent(indentation: string): void {
    this.#draft.indent += indentation
    this.#draft.gap(Gap.line)
    this.#draft.indent = this.#lists.indent()
  }

  /** The next list starts straight under the text before it. */
  noBlankLine(): void {
    this.#draft.add('tight')
  }

  literal(text: string): void {
    if (text.length === 1 && !text.trim()) this.words(text)
    else this.#draft.add('literal', text)
  }

  code(content: string, language: string): void {
    const code = content.endsWith('\n') ? content.slice(0, -1) : content
    const fence = this.#options.fences === 'keep' && fenceFor(code, language)
    this.verbatim(fence ? `${fence}${language}\n${code}\n${fence}` : content)
  }

  /** Whole lines, written as they are. */
  verbatim(lines: string): void {
    this.#block()
    this.#draft.add('code', lines.endsWith('\n') ? lines.slice(0, -1) : lines)
    this.#block()
  }

  item(marker: string): void {
    this.#draft.add('unmark')
    this.#draft.indent = this.#lists.indent(1)
    this.#draft.startBlock(Gap.line)
    this.#draft.add('marker', `${marker} `)
    this.#draft.indent = this.#lists.indent()
  }

  /** The `](url)` of a link around whole blocks, which is how converters write one although it is not Markdown. */
  linkTail(source: string, url: string): void {
    if (this.#draft.removeOpenBracket()) this.#spans.endLink(url, this.#draft.pieces.length)
    else this.literal(source)
  }

  open(tag: string, attributes: Attributes): void {
    const role = roleOf(tag)
    if (role === 'block') this.#block()
    else if (role === 'line') this.words('\n')
    else if (role === 'label') this.#draft.gap(Gap.word)
    else if (role === 'heading') this.#heading(Number(tag[1]))
    else if (role === 'list') this.#list(tag === 'ol' ? (number(attributes, 'start') ?? '1') : undefined)
    else if (role === 'item') this.item(this.#lists.nextMarker(number(attributes, 'value')))
    else if (role === 'row') this.#endRow()
    else if (role === 'cell') this.#cell()
    else if (role === 'image') this.#label(attribute(attributes, 'alt') ?? '')
    else if (role === 'input') this.words(inputText(attributes))
    else if (role) this.#spans.open(role, attribute(attributes, 'href'))
  }

  close(tag: string): void {
    const role = roleOf(tag)
    if (role === 'heading' || role === 'item' || role === 'list') this.#draft.add('unmark')
    if (role === 'list') this.#lists.close()
    if (role === 'row' || tag === 'table') this.#endRow()
    if (role === 'block' || role === 'heading' || role === 'list') this.#block(Gap.line)
    else if (role === 'line') this.words('\n')
    else if (role === 'cell') this.#inCell = false
    else if (role === 'label' || role === 'image') this.#draft.gap(Gap.word)
    else if (role) this.#spans.close(role)
  }

  /** A list or cell that a paragraph's HTML leaves open ends with that paragraph. */
  contain(write: () => void): void {
    const [depth, inCell] = [this.#lists.depth, this.#inCell]
    write()
    while (this.#lists.depth > depth) this.#lists.close()
    this.#inCell = inCell
  }

  toString(): string {
    return render(this.#draft.pieces)
  }

  #block(gap: number = this.#lists.depth > 0 || this.#inCell ? Gap.line : Gap.paragraph): void {
    this.#draft.indent = this.#lists.indent()
    this.#draft.startBlock(gap)
  }

  #endRow(): void {
    this.#inCell = false
    this.#draft.add('row')
    this.#draft.startBlock(Gap.line)
  }

  #cell(): void {
    this.#inCell = true
    this.#draft.add('cell')
  }

  #heading(level: number): void {
    this.#block()
    if (this.#options.headings === 'keep') this.#draft.add('marker', `${'#'.repeat(level)} `)
  }

  #list(start?: string): void {
    this.#block()
    this.#lists.open(start === undefined ? undefined : Number(start))
  }

  #label(text: string): void {
    this.#draft.gap(Gap.word)
    this.words(text)
    this.#draft.gap(Gap.word)
  }
}

/** Longer than any fence inside the code. */
function fenceFor(code: string, language: string): string {
  const runs = code.match(/```+|~~~+/g) ?? []
  const mark = language.includes('`') ? '~' : '`'
  return mark.repeat(runs.reduce((length, run) => (run[0] === mark ? Math.max(length, run.length + 1) : length), 3))
}
