import type { StripOptions } from '../options.js'
import { type Attributes, attribute, inputText, number } from './attributes.js'
import { Draft } from './draft.js'
import { Lists } from './lists.js'
import { Gap, type Piece } from './pieces.js'
import { render } from './render.js'
import { roleOf } from './roles.js'
import { Spans } from './spans.js'
import { Tables } from './tables.js'

const UNTIDY_SPACE = /[ \t\n\u00a0]{2,}/g

/** Turns elements into plain text. Markdown and raw HTML both arrive as HTML's elements. */
export class Layout {
  readonly #options: StripOptions
  readonly #draft = new Draft()
  readonly #lists = new Lists()
  readonly #tables = new Tables()
  readonly #spans: Spans
  readonly #definitions: { label: string; piece: Piece }[] = []
  readonly #usedLabels = new Set<string>()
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

  item(marker: string): Piece {
    this.#draft.add('unmark')
    this.#draft.indent = this.#lists.indent(1)
    this.#draft.startBlock(Gap.line)
    const piece = this.#draft.add('marker', `${marker} `)
    this.#draft.indent = this.#lists.indent()
    return piece
  }

  /** A link's definition goes only if a link uses it. One that none does may be a source that the page lists. */
  definition(label: string, source: string): void {
    const followsAnother = this.#draft.pieces.at(-2) === this.#definitions.at(-1)?.piece
    if (!followsAnother) this.#block()
    this.#definitions.push({ label, piece: this.#draft.add('literal', source) })
    this.#block(Gap.line)
  }

  useDefinition(label: string): void {
    this.#usedLabels.add(label)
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
    else if (role === 'list') this.#list(tag === 'ol' ? attributes : undefined)
    else if (role === 'item') this.#lists.addItem(this.item('-'), number(attributes, 'value'))
    else if (role === 'table') this.#table()
    else if (role === 'rowGroup') this.#tables.endSpans()
    else if (role === 'row') this.#row()
    else if (role === 'cell') this.#cell(attributes)
    else if (role === 'option') this.words(attribute(attributes, 'selected') === undefined ? '\n' : '\n[x] ')
    else if (role === 'image') this.#label(attribute(attributes, 'alt') ?? '')
    else if (role === 'input') this.words(inputText(attributes))
    else if (role) this.#spans.open(role, attribute(attributes, 'href'))
  }

  close(tag: string): void {
    const role = roleOf(tag)
    if (role === 'heading' || role === 'item' || role === 'list') this.#draft.add('unmark')
    if (role === 'list') this.#lists.close()
    if (role === 'table') this.#tables.close()
    if (role === 'row' || role === 'table') this.#endRow()
    if (role === 'block' || role === 'table' || role === 'heading' || role === 'list') this.#block(Gap.line)
    else if (role === 'line' || role === 'option') this.words('\n')
    else if (role === 'cell') this.#inCell = false
    else if (role === 'label' || role === 'image') this.#draft.gap(Gap.word)
    else if (role) this.#spans.close(role)
  }

  /** A list or cell that a paragraph's HTML leaves open ends with that paragraph. */
  contain(write: () => void): void {
    const [depth, inCell] = [this.#lists.depth, this.#inCell]
    write()
    this.#lists.closeDownTo(depth)
    this.#inCell = inCell
  }

  toString(): string {
    this.#lists.closeDownTo(0)
    for (const { label, piece } of this.#definitions) if (this.#usedLabels.has(label)) piece.text = ''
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

  #table(): void {
    this.#block()
    this.#tables.open()
  }

  #row(): void {
    this.#endRow()
    this.#tables.startRow()
  }

  /** Columns that other cells span come before it as empty cells. */
  #cell(attributes: Attributes): void {
    this.#inCell = true
    const width = Number(number(attributes, 'colspan') ?? 1)
    const height = Number(number(attributes, 'rowspan') ?? 1)
    for (let left = this.#tables.place(width, height); left > 0; left--) this.#draft.add('cell')
  }

  #heading(level: number): void {
    this.#block()
    if (this.#options.headings === 'keep') this.#draft.add('marker', `${'#'.repeat(level)} `)
  }

  #list(numbering?: Attributes): void {
    this.#block()
    this.#lists.open(numbering)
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
