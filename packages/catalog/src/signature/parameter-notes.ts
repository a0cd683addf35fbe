// Most of a parameter's description repeats its name. A search hit keeps only the words that a caller cannot guess.
import { oneLine } from '@sluice-mcp/wire'

const MAX_NOTE_LENGTH = 90
/** Characters of notes in one hit. */
const MAX_TOTAL_LENGTH = 500
/** Characters of a description that are read. */
const MAX_READ = 1000

const anyWord = (words: string): RegExp => new RegExp(`\\b(?:${words.trim().split(/\s+/).join('|')})\\b`, 'i')

const UNIT = anyWord(`
  ms (?:milli|micro|nano)?seconds minutes hours days (?:kilo|mega|giga)?bytes [KMG]i?B pixels px percent(?:age)?
  cents characters lines tokens degrees (?:kilo)?met(?:er|re)s miles celsius fahrenheit`)
const FORMAT = anyWord(`
  format(?:ted)?\\s(?:as|of|is|like) in\\s(?:\\S+\\s){1,3}format format(?=:) ISO(?:8601)? RFC\\d* YYYY epoch unix UTC
  absolute relative encoded base64 regexp? regular\\sexpression glob JSON YAML markdown HTML CSS XPath cron hex UUID
  separated delimited (?:[01]|zero|one)-(?:based|indexed) snake_case camelCase (?:lower|upper)case`)
/** How a parameter stands to the others. */
const RELATION = anyWord('mutually required\\s(?:when|if|unless|for|with) instead\\sof cannot\\sbe alias deprecated')
/** Values that the schema does not list. */
const VALUES = /\b(?:e\.g\.|for example|example:|such as|one of|values (?:are|include))|(?:\S+, ){2}(?:or|and) \S+\)?$/i

const CLAUSE_END = /(?<!\be\.g|\bi\.e)[.;](?:\s+|$)|\n/
const FILLER = anyWord(
  'the an? of to for in on or and is be this that with by from whether optional name id identifier',
)

function wordsOf(text: string): string[] {
  const spaced = text.replace(/(\p{Ll})(\p{Lu})/gu, '$1 $2').toLowerCase()
  const words: string[] = spaced.match(/[\p{L}\p{N}]+/gu) ?? []
  return words.map((word) => word.replace(/(?<=..[^i])s$/, ''))
}

/** Picks the notes of one tool's parameters. */
export class ParameterNotes {
  /** Whether a description that says something got no note at all. */
  leftOut = false
  #room = MAX_TOTAL_LENGTH
  readonly #names: string[][]
  readonly #toolWords: Set<string>

  /** `heading` is what the hit says besides its parameters. */
  constructor(parameterNames: string[], heading: string) {
    this.#names = parameterNames.map(wordsOf)
    this.#toolWords = new Set(wordsOf(heading))
  }

  /** A few words of the description, or none. `…` stands where it says more. */
  noteFor(name: string, description: string, listsItsValues: boolean): string {
    const text = description.slice(0, MAX_READ).trim()
    if (!this.#saysMore(text, name)) return ''
    const clauses = text.split(CLAUSE_END).map(oneLine).filter(Boolean)
    const cues = listsItsValues ? [RELATION] : [UNIT, FORMAT, RELATION, VALUES]
    const telling = cues.flatMap((cue) => {
      const clause = clauses.find((candidate) => cue.test(candidate))
      return clause ? [{ clause, at: clause.search(cue) }] : []
    })
    const [first = ''] = clauses
    const chosen = telling[0] ?? (this.#hasLookAlike(name) ? { clause: first, at: 0 } : undefined)
    const note = chosen ? excerpt(chosen.clause, chosen.at, clauses.length > 1) : ''
    if (note === '' || note.length > this.#room) {
      this.leftOut = true
      return ''
    }
    this.#room -= note.length
    return note
  }

  #saysMore(description: string, name: string): boolean {
    const own = wordsOf(name)
    return wordsOf(description).some((word) => !own.includes(word) && !this.#toolWords.has(word) && !FILLER.test(word))
  }

  /** As `revision` and `toRevision` are to each other. */
  #hasLookAlike(name: string): boolean {
    const own = wordsOf(name)
    const endsWith = (long: string[], short: string[]): boolean =>
      long.length === short.length + 1 && long.slice(1).join() === short.join()
    return this.#names.some((other) => endsWith(own, other) || endsWith(other, own))
  }
}

/** The clause, or of a long one the part around the place that tells. */
function excerpt(clause: string, at: number, hasMore: boolean): string {
  const wordsBefore = clause.length > MAX_NOTE_LENGTH ? clause.lastIndexOf(' ', at - 20) + 1 : 0
  const rest = clause.slice(wordsBefore).replace(/^(?:the|an?) /i, '')
  const isLong = rest.length > MAX_NOTE_LENGTH
  const kept = isLong ? rest.slice(0, MAX_NOTE_LENGTH).replace(/,? \S{0,20}$|[\ud800-\udbff]$/, '') : rest
  return `${wordsBefore > 0 ? '…' : ''}${kept}${isLong || hasMore ? '…' : ''}`.replaceAll('*/', '*\\/')
}
