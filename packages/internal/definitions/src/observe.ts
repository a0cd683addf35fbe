import type { Listing } from '@sluice-mcp/wire'
import { definitionOf, isSame } from './definition.js'
import { relaxesMarks } from './marks.js'
import { INSTRUCTIONS, type Item, type Memory, type Variant } from './memory.js'

const MAX_SETUPS = 50
const MAX_DROPPED = 5000
const ON_TRUST = { isOnTrust: true } as const

/** What a server lists. */
export interface Offer extends Pick<Listing, 'tools' | 'instructions' | 'info'> {
  server: string
  /** Stands for the command line and the client that it was listed for. */
  setup: string
  /** When the server gave it. 0 for a listing that is only a guess. */
  readAt: number
}

/** The memory with this offer in it. Tools that are not offered stay remembered, so that none can return as new. */
export function observe(memory: Memory, offer: Offer): Memory {
  const { setup, info } = offer
  const [product, release] = [info.name ?? '', info.version ?? '']
  const before = memory.setups.find(({ id }) => id === setup)
  const sameProduct = memory.setups.filter((other) => other.product === product)
  const isOtherRelease = sameProduct.length > 0 && sameProduct.every((other) => other.release !== release)
  // What a setup lists first is no change, unless the server has plainly been updated since others listed it.
  const isFirstListing = !before && !isOtherRelease && !memory.dropped?.includes(setup)

  const own = { id: setup, product, release, readAt: before?.readAt ?? 0 }
  const setups = before ? memory.setups.map((other) => (other === before ? own : other)) : [...memory.setups, own]
  const items = new Map(memory.items.map((item) => [item.name, item]))
  const trust = isFirstListing && memory.setups.length > 0 ? ON_TRUST : {}
  for (const [name, definition] of definitionsIn(offer)) {
    const item = items.get(name)
    const first = { name, known: [{ definition, setups: [setup], ...trust }], changed: [], isNew: !isFirstListing }
    items.set(name, item ? observeItem(item, definition, setup, isFirstListing) : first)
  }
  return withoutOldestSetup({ ...memory, setups, items: [...items.values()] })
}

const definitionsIn = ({ tools, instructions = '' }: Offer): [name: string, definition: string][] => [
  [INSTRUCTIONS, JSON.stringify({ instructions })],
  ...tools.map((tool): [string, string] => [tool.name, definitionOf(tool)]),
]

function observeItem(item: Item, definition: string, setup: string, isFirstListing: boolean): Item {
  const has = (variants: Variant[]): boolean => variants.some((variant) => isSame(variant.definition, definition))
  // What another setup still has from before this one's last acceptance is a step back, and so a change.
  const own = item.known.findIndex(({ setups }) => setups.includes(setup))
  const allowed = item.known
    .slice(Math.max(own, 0))
    .filter(({ isOnTrust, setups }) => !isOnTrust || isFirstListing || setups.includes(setup))
  if (has(allowed)) {
    return { ...item, known: assign(item.known, definition, [setup]), changed: without(item.changed, [setup]) }
  }
  const claimsMoreSafety = item.known.every((known) => relaxesMarks(definition, known.definition))
  if (isFirstListing && !claimsMoreSafety && !has(item.changed)) {
    return { ...item, known: [...item.known, { definition, setups: [setup], ...ON_TRUST }] }
  }
  return { ...item, changed: assign(item.changed, definition, [setup]) }
}

/** Makes this the definition that these setups stand for. */
function assign(variants: Variant[], definition: string, setups: string[]): Variant[] {
  const same = variants.findLast((variant) => isSame(variant.definition, definition))
  if (same && setups.every((id) => same.setups.includes(id))) return variants
  if (!same) return [...without(variants, setups), { definition, setups }]
  const joined = { ...same, setups: [...new Set([...same.setups, ...setups])] }
  return variants.flatMap((variant) => (variant === same ? joined : without([variant], setups)))
}

export const without = (variants: Variant[], setups: string[]): Variant[] =>
  variants
    .map((variant) => ({ ...variant, setups: variant.setups.filter((id) => !setups.includes(id)) }))
    .filter((variant) => variant.setups.length > 0)

/** A command line with a random port in it is another setup at each start. */
function withoutOldestSetup(memory: Memory): Memory {
  const [oldest, ...setups] = memory.setups
  if (!oldest || setups.length < MAX_SETUPS) return memory
  const items = memory.items.map((item) => {
    const known = without(item.known, [oldest.id])
    return { ...item, known: known.length > 0 ? known : item.known, changed: without(item.changed, [oldest.id]) }
  })
  return { ...memory, setups, items, dropped: [...(memory.dropped ?? []), oldest.id].slice(-MAX_DROPPED) }
}
