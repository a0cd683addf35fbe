import { stemmer } from 'stemmer'
import { withoutAccents } from './accents.js'

const UNSPACED = String.raw`\p{scx=Han}\p{scx=Hiragana}\p{scx=Katakana}\p{scx=Hangul}\p{scx=Thai}`
const WORD = /[\p{L}\p{N}][\p{L}\p{N}\p{M}]*/gu
const ASCII_WORD = /[A-Za-z0-9]+/g
const NON_ASCII = /[^\0-\x7f]/
const UNSPACED_RUN = new RegExp(`([${UNSPACED}]+)`, 'u')
const IDENTIFIER_JOINT = /(?<=\p{Ll})(?=\p{Lu})|(?<=\p{Lu})(?=\p{Lu}\p{Ll}{2})|(?<=\p{L}{3})(?=\d)|(?<=\d)(?=\p{L}{3})/u

const STOP_WORDS = new Set(
  `a an the and or but if then else so as of at by for from in into on onto to with within without about via per than
  i me my mine myself we us our you your he him his she her it its they them their this that these those there here
  am is are was were be been being do does did doing have has had having can could will would shall should may might must
  what which who whom whose when where why how whether while also just very really too such some any each other not no
  s t d m ll re ve don doesn didn isn please kindly thanks thank hi hello hey etc e g eg ie`.split(/\s+/),
)

/** Keeps a stop word apart from a stem with the same letters: "us" from "use". */
const STOP = '-'

export function wordsOf(text: string): string[] {
  return (NON_ASCII.test(text) ? text.normalize('NFKC').match(WORD) : text.match(ASCII_WORD)) ?? []
}

/** Porter's rules, except where they merge words that tools keep apart, or miss a plural. */
const OWN_STEMS = new Map(
  `news | settings | status statuses | child children | general | generic | production | productivity | marketing
  | important | university universities | experiment experiments | animation animations | authorization authorize
  | container containers | analysis analyses analyze analyse analyzes analyzing | customer customers
  | provider providers | accessibility | community communities | conversation conversations | department departments
  | organic | personality | executive executives | publication publications | integral integrals | engineer engineers engineering
  | specification specifications | positive | activity activities | parking | rating ratings | universe | directions
  | terminal terminals | accounting | recording recordings`
    .split('|')
    .map((group) => group.trim().split(' '))
    .flatMap((forms) => forms.map((form) => [form, forms[0]])),
)

/** The usual endings of Russian nouns, adjectives and verbs, with `й` and `ё` made plain. */
const RUSSIAN_ENDING = /(?<=[а-я]{3})(?:[аяыи]ми|[ое](?:го|му|в)|[аяие]ть|[аяу][ею]т|[аяыи]х|[аяое]м|[аеиоуыьюя]{1,2})$/

export function stemOf(part: string): string {
  const lower = part.toLowerCase()
  // Before accents go: Vietnamese "thẻ" is no article.
  if (STOP_WORDS.has(lower)) return `${STOP}${lower}`
  const plain = NON_ASCII.test(lower) ? withoutAccents(lower).replace(RUSSIAN_ENDING, '') : lower
  return OWN_STEMS.get(plain) ?? stemmer(plain)
}

/** A stop word is not indexed, but counts in a phrase such as "sign in". */
export const isTerm = (stem: string): boolean => !stem.startsWith(STOP)

/** Scripts without spaces are indexed as overlapping pairs of characters, which needs no dictionary. */
function pairsOf(run: string): string[] {
  const chars = [...run]
  return chars.length === 1 ? chars : chars.slice(1).map((char, at) => chars[at] + char)
}

/** A word in camel case gives its parts and itself, so `GitHub` is found as `github` too. */
export function partsOf(word: string): string[] {
  if (/^[A-Z]?[a-z]+$/.test(word)) return [word]
  return word.split(UNSPACED_RUN).flatMap((run, position) => {
    if (position % 2 === 1) return pairsOf(run)
    const parts = run ? run.split(IDENTIFIER_JOINT) : []
    return parts.length > 1 ? [...parts, run] : parts
  })
}

export function stemsOf(text: string): string[] {
  const stems: string[] = []
  for (const word of wordsOf(text)) for (const part of partsOf(word)) stems.push(stemOf(part))
  return stems
}
