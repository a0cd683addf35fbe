import { cut } from './cut.js'

/** How often each name occurs. */
export class Tally extends Map<string, number> {
  add(name: string, count = 1): void {
    this.set(name, (this.get(name) ?? 0) + count)
  }

  get commonestFirst(): [name: string, count: number][] {
    return [...this].sort(([, a], [, b]) => b - a)
  }

  /** Such as `open ×120, closed ×30, 4 more`. */
  print(most: number): string {
    const shown = this.commonestFirst.slice(0, most).map(([name, count]) => `${cut(name, 40)} ×${count}`)
    return [...shown, ...(this.size > most ? [`${this.size - most} more`] : [])].join(', ')
  }
}
