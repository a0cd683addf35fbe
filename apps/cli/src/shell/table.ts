import { styled, type Text } from './output.js'

const MAX_BAR = 30
const EIGHTHS = ' ▏▎▍▌▋▊▉'

/** A row without a share is a heading. */
export interface Row {
  cells: string[]
  /** A negative one gets a red bar. */
  share?: number
}

export const count = (value: number): string => value.toLocaleString('en')
export const percent = (share: number): string => `${(100 * share).toFixed(1)}%`

function bar(share: number, width: number): string {
  const eighths = Math.max(1, Math.round(Math.min(share, 1) * width * 8))
  return ('█'.repeat(eighths >> 3) + EIGHTHS[eighths & 7]).trimEnd()
}

/** Bars take what room `columns` leaves, so 0 gives none. */
export function table(rows: Row[], columns: number): Text[] {
  const widths = rows[0]?.cells.map((_, at) => Math.max(...rows.map(({ cells }) => cells[at]?.length ?? 0))) ?? []
  const room = Math.min(MAX_BAR, columns - widths.reduce((sum, width) => sum + width + 2, 1))
  return rows.map(({ cells, share }) => {
    const line = cells
      .map((cell, at) => (at === 0 ? cell.padEnd(widths[0] ?? 0) : cell.padStart(widths[at] ?? 0)))
      .join('  ')
    if (share === undefined) return ['\n', styled('bold', line.trimEnd())]
    return room >= 4 && share !== 0
      ? [line, '  ', styled(share < 0 ? 'red' : 'cyan', bar(Math.abs(share), room))]
      : line
  })
}
