import { hash } from 'node:crypto'

export interface Nameable {
  server: string
  name: string
  /** false keeps the item's own name. */
  prefix: boolean
}

const MAX_LENGTH = 64
const HASH_LENGTH = 8

const fitCharacters = (text: string): string => text.replace(/[^A-Za-z0-9_-]/g, '_')

function hashed({ server, name }: Nameable): string {
  const room = MAX_LENGTH - HASH_LENGTH - 1
  // A long server name must leave room for the tool's own.
  const prefix = fitCharacters(server).slice(0, Math.max(16, room - name.length - 2))
  return `${`${prefix}__${fitCharacters(name)}`.slice(0, room)}_${hash('sha256', JSON.stringify([server, name])).slice(0, HASH_LENGTH)}`
}

function prefixed(item: Nameable): string {
  const name = `${item.server}__${item.name}`
  return name.length <= MAX_LENGTH && fitCharacters(name) === name ? name : hashed(item)
}

/**
 * The names under which items are listed, in the items' order: `server__name`, with a hash where that had to be
 * changed. A name that several would get goes to none of them, so no name ever comes to mean another tool.
 */
export function directNames(items: Nameable[], reserved: string[] = []): string[] {
  let names = items.map((item) => (item.prefix ? prefixed(item) : item.name))
  for (const rename of [prefixed, hashed]) {
    const counts = new Map(reserved.map((name) => [name, 1]))
    for (const name of names) counts.set(name, (counts.get(name) ?? 0) + 1)
    names = names.map((name, position) => (counts.get(name) === 1 ? name : rename(items[position] as Nameable)))
  }
  return names
}
