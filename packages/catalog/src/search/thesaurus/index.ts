import { isTerm, stemsOf } from '../words.js'
import { ACTIONS } from './actions.js'
import { COMPUTING } from './computing.js'
import { EVERYDAY } from './everyday.js'

/** Stems in the longest phrase that has an entry. */
export const MAX_PHRASE = 3

let entries: Map<string, string[][]> | undefined

/**
 * Other ways to say a phrase, each as its stems.
 * In the lists, `a, b, c` stand for each other, and `a, b > c` means that a request for a or b may want c.
 */
export function relatedTo(phrase: string[]): string[][] {
  entries ??= readEntries(ACTIONS + COMPUTING + EVERYDAY)
  return entries.get(phrase.join(' ')) ?? []
}

function readEntries(text: string): Map<string, string[][]> {
  const related = new Map<string, string[][]>()
  for (const line of text.split('\n').filter(Boolean)) {
    const [from = [], to = from] = line.split('>').map((list) => list.split(',').map(stemsOf))
    for (const phrase of from) {
      const key = phrase.join(' ')
      related.set(key, [...(related.get(key) ?? []), ...to.filter((other) => other !== phrase)])
    }
  }
  return related
}

let actions: Set<string> | undefined

export function isAction(stem: string): boolean {
  actions ??= new Set(
    ACTIONS.split(/[,>\n]/)
      .flatMap((phrase) => stemsOf(phrase).slice(0, 1))
      .filter(isTerm),
  )
  return actions.has(stem)
}
