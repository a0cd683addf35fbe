// Groups lines that differ only in their numbers, ids and names.
import { fingerprint, SEEN_LENGTH, wordsOf } from './line-words.js'
import { type LinePattern, mergePatterns } from './merge-patterns.js'

/** Beyond this many patterns, only lines that report trouble start a new one. */
const MAX_PATTERNS = 5000

const TROUBLE =
  /\b(?:error|err|warn|warning|fatal|severe|crit|critical|panic|fail|failed|failure|denied|refused|timeout|killed|traceback)\b|exception/i
const LEVELS = 'TRACE|DEBUG|INFO|NOTICE|WARN|WARNING|ERROR|SEVERE|FATAL|CRIT|CRITICAL'
const LEVEL = new RegExp(
  [
    String.raw`\b(${LEVELS})\b`,
    String.raw`\b(?:level|severity)"? ?[=:] ?"?(\w+)`,
    String.raw`(?:^|\[)(${LEVELS.toLowerCase()}|fail)[\]:]`,
  ].join('|'),
)
const METHOD = '(?:GET|POST|PUT|PATCH|DELETE|HEAD)'
const STATUS = new RegExp(
  [
    String.raw`\b${METHOD} \S+(?: HTTP\S+)? ([1-5]\d\d)\b(?! ?ms)`,
    String.raw`\bstatus\w{0,5}"? ?[=:] ?"?([1-5]\d\d)\b`,
    String.raw`\| ([1-5]\d\d) \|.{0,70}\| ${METHOD} `,
  ].join('|'),
)
const NUMBERED_LEVEL = /"level": ?(\d+)/
/** As Kubernetes and glog write it, before the date: `E0304 10:00:00`. */
const LETTERED_LEVEL = /(?:^| )([IWEF])\d{4} \d\d:\d\d/
const LEVEL_NAMES: Record<string, string> = { I: 'INFO', W: 'WARNING', E: 'ERROR', F: 'FATAL' }
const EXIT_CODE = /\b(?:exit(?:ed)?(?: with)?(?:[ _-]?(?:code|status))?|return_?code)"?(?: ?[=:] ?| )-?(\d{1,3})\b/i
/** What sets lines apart although it has digits. */
const CODES = [STATUS, NUMBERED_LEVEL, LETTERED_LEVEL, EXIT_CODE]

/** The lines that have the same words. Those words tell which codes the lines hold. */
interface Wording {
  codes: RegExp[]
  patternsByCodes: Map<string, LinePattern>
}

export const seenOf = (line = ''): string => line.slice(0, SEEN_LENGTH)

function codeIn(line: string, code: RegExp): string {
  const match = code.exec(line)
  return match?.[1] ?? match?.[2] ?? match?.[3] ?? ''
}

/** The patterns of a text's lines, in the order of their first lines. Lines without words have none. */
export function patternsOf(lines: string[]): { patterns: LinePattern[]; isComplete: boolean } {
  const wordings = new Map<number, Wording>()
  const patterns: LinePattern[] = []
  let isComplete = true
  const hasRoomFor = (line: string): boolean =>
    patterns.length < MAX_PATTERNS || (patterns.length < 2 * MAX_PATTERNS && TROUBLE.test(line))

  function startPattern(line: string, at: number, hash: number): void {
    const wording = wordings.get(hash) ?? { codes: CODES.filter((code) => code.test(line)), patternsByCodes: new Map() }
    const pattern = patternFor(line, at)
    wordings.set(hash, wording)
    wording.patternsByCodes.set(codesIn(line, wording), pattern)
    patterns.push(pattern)
  }

  lines.forEach((whole, at) => {
    const line = seenOf(whole)
    const hash = fingerprint(line)
    const wording = wordings.get(hash)
    const pattern = wording?.patternsByCodes.get(codesIn(line, wording))
    if (pattern) pattern.count++
    else if (hash === 0) return
    else if (hasRoomFor(line)) startPattern(line, at, hash)
    else isComplete = false
  })
  return { patterns: mergePatterns(patterns), isComplete }
}

const codesIn = (line: string, { codes }: Wording): string =>
  codes.reduce((found, code) => `${found} ${codeIn(line, code)}`, '')

function patternFor(line: string, at: number): LinePattern {
  const words = wordsOf(line).map(([word]) => word)
  const lettered = LEVEL_NAMES[codeIn(line, LETTERED_LEVEL)]
  const level = lettered ?? codeIn(line, LEVEL)
  const status = Number(codeIn(line, STATUS))
  const exitCode = Number(codeIn(line, EXIT_CODE))
  // In numbered levels, 40 is a warning.
  const hasBadCode = status >= 400 || exitCode > 0 || Number(codeIn(line, NUMBERED_LEVEL)) >= 40
  const isTrouble = hasBadCode || TROUBLE.test(line) || TROUBLE.test(level)
  return { at, count: 1, level, status, exitCode, isTrouble, words }
}

/** The position of the first word or code in which a line differs from another. 0 if it has none. */
export function firstDifference(line: string, other: string): number {
  const otherWords = wordsOf(other)
  const word = wordsOf(line).find(([own], position) => own !== otherWords[position]?.[0])
  const code = CODES.find((code) => codeIn(line, code) !== codeIn(other, code))?.exec(line)
  const positions = [word, code].flatMap((match) => match?.index ?? [])
  return positions.length > 0 ? Math.min(...positions) : 0
}
