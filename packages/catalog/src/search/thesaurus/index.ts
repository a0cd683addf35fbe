import { isTerm, stemsOf } from '@sluice-mcp/words'
import { ACTIONS } from './actions.js'
import { CHINESE } from './chinese.js'
import { COMPUTING } from './computing.js'
import { EVERYDAY } from './everyday.js'
import { SERVICES } from './services.js'

/** Stems in the longest phrase that has an entry. */
export const MAX_PHRASE = 3

/** Other ways to say a phrase, each as its stems. */
export interface ThesaurusEntry {
  related: string[][]
  /** What the phrase is the kind of: a request for "crm" may want a tool that only says "salesforce". */
  instances: string[][]
}

let thesaurus: { entries: Map<string, ThesaurusEntry>; actions: Set<string> } | undefined

export function entryOf(phrase: string[]): ThesaurusEntry | undefined {
  thesaurus ??= readThesaurus()
  return thesaurus.entries.get(phrase.join(' '))
}

export function isAction(stem: string): boolean {
  thesaurus ??= readThesaurus()
  return thesaurus.actions.has(stem)
}

/** In the lists, `a, b, c` stand for each other, and `a, b > c` means that a request for a or b may want c. */
function readThesaurus(): NonNullable<typeof thesaurus> {
  const entries = new Map<string, ThesaurusEntry>()
  function link(from: string[][], to: string[][], as: keyof ThesaurusEntry): void {
    for (const phrase of from) {
      const key = phrase.join(' ')
      const entry = entries.get(key) ?? { related: [], instances: [] }
      entries.set(key, entry)
      for (const other of to) if (other !== phrase) entry[as].push(other)
    }
  }
  const verbs = linesOf(ACTIONS)
  for (const [from = [], to = from] of verbs) link(from, to, 'related')
  for (const [from = [], to = from] of linesOf(COMPUTING + EVERYDAY + SERVICES + CHINESE)) {
    link(from, to, 'related')
    if (to !== from) link(to, from, 'instances')
  }
  const firstStems = verbs.flatMap(([from = []]) => from).map(([stem = '']) => stem)
  return { entries, actions: new Set(firstStems.filter(isTerm)) }
}

/** Each line as its sides, each side as its phrases, each phrase as its stems. */
function linesOf(text: string): string[][][][] {
  const lines = text.split('\n').filter(Boolean)
  return lines.map((line) => line.split('>').map((side) => side.split(',').map(stemsOf)))
}
