/** What can come between two texts, the weakest first. Where several meet, the strongest is written. */
export const GAPS = ['', '', '', ' ', '\t', '\n', '\n\n'] as const
/** A seam becomes a space only where two words would run together: `word` for any two, `label` as in `HomeAbout`. */
export const Gap = { none: 0, label: 1, word: 2, space: 3, tab: 4, line: 5, paragraph: 6 } as const

/** The output, held in pieces until the end because a later token can change an earlier piece. */
export interface Piece {
  /**
   * `words` may hold the `[` of a split link; a `literal` is never edited; `code` takes whole lines.
   * A `marker` (of an item or heading) is written only if text comes before its `unmark`.
   * After `tight`, the next text has no blank line before it.
   */
  kind: 'words' | 'literal' | 'code' | 'gap' | 'marker' | 'unmark' | 'tight' | 'row' | 'cell'
  /** For a gap, the indentation of the next line. */
  text: string
  gap: number
}
