import { hash } from 'node:crypto'

const FIRST_NAMES = 'Ada Bao Chloe Dmitri Elif Farid Greta Hiro Ines Jonas Kavya Luis Mei Noor Omar Priya'.split(' ')
const LAST_NAMES = 'Abe Berg Costa Diaz Evans Fischer Gupta Haddad Ito Jensen Kim Lopez Moreau Novak'.split(' ')

/** Made-up data that is the same in every run. */
export class Random {
  #draws = 0

  constructor(readonly seed: string) {}

  hex(length: number): string {
    return hash('sha256', `${this.seed} ${this.#draws++}`).slice(0, length)
  }

  /** Both ends may come. */
  integer(min: number, max: number): number {
    return min + (Number.parseInt(this.hex(8), 16) % (max - min + 1))
  }

  pick<Item>(items: readonly Item[]): Item {
    return items[this.integer(0, items.length - 1)] as Item
  }

  person(): string {
    return `${this.pick(FIRST_NAMES)} ${this.pick(LAST_NAMES)}`
  }

  date(): string {
    return new Date(Date.UTC(2025, 0, this.integer(1, 365))).toISOString().slice(0, 10)
  }
}

export const times = <Item>(length: number, make: (index: number) => Item): Item[] =>
  Array.from({ length }, (_, index) => make(index))
