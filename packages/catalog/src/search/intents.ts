import { isTerm, stemsOf } from '@sluice-mcp/words'
import { isAction } from './thesaurus/index.js'

const MAX_INTENTS = 4
const LINK = String.raw`(?:and|or|then|also|finally|afterwards|after that),?\s+`
const JOINT = new RegExp(String.raw`((?:[,;\n]|[.?!](?=\s))\s*(?:${LINK})*|\s(?:${LINK})+)`, 'i')

/** "create and save a file" is one step: its first verb has no object of its own. */
const isComplete = (clauses: string[]): boolean => stemsOf(clauses.join('')).filter(isTerm).length > 1

/** The steps of a request such as "read the file and post it to the channel". None where there is just one. */
export function intentsOf(query: string): string[] {
  const intents: string[][] = []
  for (const clause of query.split(JOINT)) {
    const stems = stemsOf(clause)
    const current = intents.at(-1)
    if (!current || (stems.length > 1 && isAction(stems[0] ?? '') && isComplete(current))) intents.push([clause])
    else current.push(clause)
  }
  return intents.length > 1 ? intents.slice(0, MAX_INTENTS).map((clauses) => clauses.join('')) : []
}
