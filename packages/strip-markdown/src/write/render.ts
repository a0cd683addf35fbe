import { GAPS, Gap, type Piece } from './pieces.js'

const WORD_END = /[\p{L}\p{N}]$/u
const WORD_START = /^[\p{L}\p{N}]/u
const LABEL_START = /^[\p{Lu}\p{N}]/u

const runsTogether = (before: string, after: string, seam: number): boolean =>
  WORD_END.test(before.slice(-2)) && (seam === Gap.word ? WORD_START : LABEL_START).test(after)

export function render(pieces: Piece[]): string {
  const out: string[] = []
  let gap: number = Gap.none
  let widestGap: number = Gap.paragraph
  let indent = ''
  /** Markers and cell separators that wait for text. While they do, gaps have no effect. */
  let lead: string | undefined
  let row: 'starting' | 'empty' | 'written' = 'written'

  function write(text: string): void {
    const last = out.at(-1)
    if (last !== undefined && gap >= Gap.space) out.push(GAPS[Math.min(gap, widestGap)] as string)
    else if (last !== undefined && gap !== Gap.none && runsTogether(last, text, gap)) out.push(' ')
    out.push(gap >= Gap.line ? indent + text : text)
    gap = Gap.none
    widestGap = Gap.paragraph
    lead = undefined
    row = 'written'
  }

  function unmark(): void {
    // "2019." alone on a line is an empty item, and still something that the page says.
    if (lead && /\d/.test(lead)) write(lead.trimEnd())
    lead &&= lead.includes('\t') ? lead.slice(0, lead.lastIndexOf('\t') + 1) : undefined
  }

  for (const piece of pieces) {
    switch (piece.kind) {
      case 'gap':
        if (lead !== undefined) break
        gap = Math.max(gap, piece.gap)
        if (piece.gap >= Gap.line) indent = piece.text
        break
      case 'marker':
        lead = (lead ?? '') + piece.text
        break
      case 'unmark':
        unmark()
        break
      case 'row':
        lead = undefined
        row = 'starting'
        break
      case 'cell':
        unmark()
        if (row === 'written') gap = Gap.none
        lead = row === 'starting' ? '' : `${lead ?? ''}\t`
        if (row === 'starting') row = 'empty'
        break
      case 'tight':
        widestGap = Gap.line
        break
      case 'code':
        if (!piece.text) break
        if (lead?.trim()) write(lead.trimEnd())
        gap = Math.max(gap, Gap.line)
        indent = ''
        write(piece.text)
        break
      default:
        if (piece.text) write((lead ?? '') + piece.text)
    }
  }
  return out.join('')
}
