/** Wider spans are cut, so that the output cannot outgrow the input. */
const MAX_COLUMNS = 64

interface Table {
  row: number
  /** Where the row's last cell starts, and the first column after it. */
  column: number
  nextColumn: number
  /** For each column, the last row that a cell covers in it. */
  coveredUntil: number[]
}

const newTable = (): Table => ({ row: 0, column: -1, nextColumn: 0, coveredUntil: [] })

/** The tables that are open, and the column of each cell. A cell may span columns and rows. */
export class Tables {
  readonly #outer: Table[] = []
  #table = newTable()

  open(): void {
    this.#outer.push(this.#table)
    this.#table = newTable()
  }

  close(): void {
    this.#table = this.#outer.pop() ?? newTable()
  }

  /** No cell reaches from a table's head into its body. */
  endSpans(): void {
    this.#table.coveredUntil = []
  }

  startRow(): void {
    this.#table.row++
    this.#table.column = -1
    this.#table.nextColumn = 0
  }

  /** Places a cell, and gives how many columns it is from the one before. A height of 0 takes all the later rows. */
  place(width: number, height: number): number {
    const table = this.#table
    let column = table.nextColumn
    while ((table.coveredUntil[column] ?? -1) >= table.row) column++
    const spanEnd = Math.min(column + width, MAX_COLUMNS)
    const lastRow = height === 0 ? Number.POSITIVE_INFINITY : table.row + height - 1
    for (let covered = column; covered < spanEnd; covered++) table.coveredUntil[covered] = lastRow
    const distance = column - table.column
    table.column = column
    table.nextColumn = Math.max(column + 1, spanEnd)
    return distance
  }
}
