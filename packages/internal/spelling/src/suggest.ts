import { distance } from 'fastest-levenshtein'

const MAX_NAME_LENGTH = 300

/** The known names that `typed` may be a slip for, nearest first. An id also counts by the part after its slash. */
export function nearNames(typed: string, known: Iterable<string>, limit = 3): string[] {
  const wanted = typed.slice(0, MAX_NAME_LENGTH).toLowerCase()
  const wantedTail = tail(wanted)
  const tolerance = Math.max(2, wantedTail.length * 0.4)
  return [...new Set(known)]
    .map((name) => {
      const lower = name.toLowerCase()
      const tailGap = distance(wantedTail, tail(lower))
      const contained = wantedTail.length > 2 && lower.includes(wantedTail)
      const whole = distance(wanted, lower)
      return { name, whole, gap: Math.min(whole, tailGap, contained ? tolerance : Number.POSITIVE_INFINITY) }
    })
    .filter(({ gap }) => gap <= tolerance)
    .sort((a, b) => a.gap - b.gap || a.whole - b.whole)
    .slice(0, limit)
    .map(({ name }) => name)
}

const tail = (id: string): string => id.slice(id.indexOf('/') + 1)

/** A question with the near names, or nothing. */
export function didYouMean(typed: string, known: Iterable<string>): string {
  const near = nearNames(typed, known)
  return near.length > 0 ? `Did you mean ${near.join(', ')}?` : ''
}

/** A sentence to follow "unknown name": the near names, or else the first known ones. */
export function hint(typed: string, known: string[]): string {
  const question = didYouMean(typed, known)
  if (question) return question
  if (known.length === 0) return 'There are none.'
  return `Known: ${known.slice(0, 20).join(', ')}${known.length > 20 ? ', …' : '.'}`
}
