// Joins patterns of lines that have most of their words in common, in the manner of the Drain log parser.

/** A pattern of no more lines than this is rare. */
export const RARE = 3
/** Up to this many patterns are all told apart. */
const FEW_PATTERNS = 12
/** Of more than this, also those are joined that start with different words. */
const MANY_PATTERNS = 40
const MIN_SHARED_WORDS = 0.5
const MAX_COMPARED = 50
/** Beside so many like lines, a few rare variants are events, and not just other names. */
const COMMON = 100
const MAX_EXCEPTIONS = 3

export interface LinePattern {
  /** The index of its first line. */
  at: number
  count: number
  /** Such as `ERROR`. */
  level: string
  /** 0 if it has no HTTP status. */
  status: number
  exitCode: number
  isTrouble: boolean
  /** The first line's words without digits. One that other lines do not share is `*`. */
  words: string[]
}

export function mergePatterns(patterns: LinePattern[]): LinePattern[] {
  if (patterns.length <= FEW_PATTERNS) return patterns
  const byFirstWord = mergeWithin(patterns, (pattern) => `${classOf(pattern)} ${pattern.words[0]}`)
  return byFirstWord.length <= MANY_PATTERNS ? byFirstWord : mergeWithin(byFirstWord, classOf)
}

/** Patterns that differ in any of these are never joined. */
const classOf = ({ level, status, exitCode, isTrouble, words }: LinePattern): string =>
  `${level} ${status} ${exitCode} ${isTrouble} ${words.length}`

function mergeWithin(patterns: LinePattern[], keyOf: (pattern: LinePattern) => string): LinePattern[] {
  const clustersByKey = new Map<string, LinePattern[][]>()
  for (const pattern of patterns) {
    const clusters = clustersByKey.get(keyOf(pattern)) ?? []
    clustersByKey.set(keyOf(pattern), clusters)
    const cluster = clusters.slice(0, MAX_COMPARED).find(([first]) => first && areAlike(first, pattern))
    if (cluster) cluster.push(pattern)
    else clusters.push([pattern])
  }
  const clusters = [...clustersByKey.values()].flat()
  return clusters.flatMap(joinedButForExceptions).sort((a, b) => a.at - b.at)
}

const areAlike = ({ words }: LinePattern, other: LinePattern): boolean =>
  words.filter((word, at) => word === other.words[at]).length >= words.length * MIN_SHARED_WORDS

function joinedButForExceptions(cluster: LinePattern[]): LinePattern[] {
  const rare = cluster.filter(({ count }) => count <= RARE)
  const others = cluster.filter(({ count }) => count > RARE)
  const standsOut = rare.length <= MAX_EXCEPTIONS && others.reduce((sum, { count }) => sum + count, 0) >= COMMON
  return standsOut ? [others.reduce(join), ...rare] : [cluster.reduce(join)]
}

const join = (first: LinePattern, other: LinePattern): LinePattern => ({
  ...first,
  count: first.count + other.count,
  words: first.words.map((word, at) => (word === other.words[at] ? word : '*')),
})
