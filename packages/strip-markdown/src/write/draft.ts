import { Gap, type Piece } from './pieces.js'

/** How far back the `[` of a split link is looked for. */
const MAX_LINK_PIECES = 2000

const gapIn = (space: string): number => (space.includes('\n') ? Gap.line : space.includes('\t') ? Gap.tab : Gap.space)
const isText = ({ kind, text }: Piece): boolean => (kind === 'words' || kind === 'literal') && text !== ''

/** Collects the pieces of the output, and edits those already there. */
export class Draft {
  readonly pieces: Piece[] = []
  /** Goes before each line that a gap starts. */
  indent = ''
  #blockStart = 0
  #lastTail = 0

  add(kind: Piece['kind'], text = ''): Piece {
    const piece = { kind, text, gap: Gap.none }
    this.pieces.push(piece)
    return piece
  }

  gap(gap: number): void {
    const last = this.pieces.at(-1)
    if (last?.kind !== 'gap') this.pieces.push({ kind: 'gap', text: this.indent, gap })
    else [last.text, last.gap] = [this.indent, Math.max(last.gap, gap)]
  }

  startBlock(gap: number): void {
    this.gap(gap)
    this.#blockStart = this.pieces.length
  }

  /** White space at either end becomes a gap, to merge with its neighbours. */
  words(text: string): void {
    const trimmed = text.trim()
    const start = trimmed ? text.length - text.trimStart().length : text.length
    if (start > 0) this.#space(text.slice(0, start))
    if (trimmed) this.add('words', trimmed.replaceAll('\u00a0', ' '))
    if (start + trimmed.length < text.length) this.#space(text.slice(start + trimmed.length))
  }

  /** A line that is indented more than its list keeps that indentation. */
  #space(space: string): void {
    const { indent } = this
    const written = space.includes('\n') ? space.slice(space.lastIndexOf('\n') + 1) : ''
    if (written.length > Math.max(1, indent.length)) this.indent = written
    this.gap(gapIn(space))
    this.indent = indent
  }

  textSince(from: number): string {
    return this.pieces
      .slice(from)
      .map((piece) => (piece.kind === 'gap' ? (piece.gap >= Gap.space ? ' ' : '') : piece.text))
      .join('')
      .trim()
  }

  /** Puts marks around the text since a piece, if there is any. */
  wrap(from: number, before: string, after: string): void {
    const texts = this.pieces.slice(from).filter(isText)
    const [first, last] = [texts[0], texts.at(-1)]
    if (!first || !last) return
    first.text = before + first.text
    last.text += after
  }

  /** Takes out the innermost `[` that is still open, if it is in an earlier block. Links do not nest. */
  removeOpenBracket(): boolean {
    const earliest = Math.max(this.#lastTail, this.pieces.length - MAX_LINK_PIECES)
    this.#lastTail = this.pieces.length
    let closed = 0
    for (let index = this.pieces.length - 1; index >= earliest; index--) {
      const piece = this.pieces[index] as Piece
      if (piece.kind !== 'words') continue
      for (let at = piece.text.length - 1; at >= 0; at--) {
        if (piece.text[at] === ']') closed++
        if (piece.text[at] !== '[' || closed-- > 0) continue
        if (index >= this.#blockStart) return false
        piece.text = (piece.text.slice(0, at) + piece.text.slice(at + 1)).trim()
        return true
      }
    }
    return false
  }
}
