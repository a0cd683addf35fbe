import type { Concept } from './concepts.js'
import type { Postings } from './postings.js'
import type { Heading } from './term-index.js'

/** What a score grows by when the query accounts for every word of the name. */
const WHOLE_NAME = 0.3
/** What two words add when they are neighbours in the query and in a heading, as a share of the lesser one's worth. */
const NEIGHBOURS = 0.2

interface Match {
  /** Where the concept stands in the query. */
  place: number
  trust: number
  worth: number
}

/** Corrects a score for what counting words cannot see: their order, and the words of a name that nobody asked for. */
export function fitTo(concepts: Concept[]): (score: number, heading: Heading) => number {
  const matches = new Map<Postings, Match>()
  concepts.forEach(({ readings }, place) => {
    for (const { postings, trust, worth } of readings)
      if (trust > (matches.get(postings)?.trust ?? 0)) matches.set(postings, { place, trust, worth })
  })

  return (score, { name, lead }) => {
    const pairs = new Map<number, number>()
    for (const terms of [name, lead]) {
      let previous: Match | undefined
      for (const postings of terms) {
        const match = matches.get(postings)
        if (previous && match && Math.abs(previous.place - match.place) === 1) {
          const place = Math.min(previous.place, match.place)
          pairs.set(place, Math.max(pairs.get(place) ?? 0, Math.min(previous.worth, match.worth)))
        }
        previous = match
      }
    }
    let together = 0
    for (const worth of pairs.values()) together += worth
    const asked = name.reduce((sum, postings) => sum + (matches.get(postings)?.trust ?? 0), 0) / (name.length || 1)
    return (score + NEIGHBOURS * together) * (1 + WHOLE_NAME * asked)
  }
}
