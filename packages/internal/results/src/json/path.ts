import { countMembers, membersOf, nameOf, type Span } from '@sluice-mcp/wire'
import { outline } from './outline.js'

/** A key or an index, or a range of items. `*` is the range of all. */
type Step = string | { from: number; to: number }

const STEP = /\.?(?:\[\s*(?:("(?:[^"\\]|\\.)*")|'([^']*)'|(-?\d+)|(-?\d*):(-?\d*)|\*?)\s*\]|([^.[\]]+))/gy
const MAX_PATH_LENGTH = 1000
const ALL: Step = { from: 0, to: Number.POSITIVE_INFINITY }

/** The JSON at `path`, as it was written, or what is wrong with the path. A range gives an array. */
export function selectPath(text: string, path: string): { json: string } | { problem: string } {
  const steps = path.length > MAX_PATH_LENGTH ? undefined : parsePath(path.trim())
  if (!steps) return { problem: 'Write a path like items[0].name, items[*].id, items[10:20] or ["a.b"].' }
  let spans: (Span | undefined)[] = [{ start: 0, end: text.length }]
  for (const step of steps) {
    const found = spans.map((span) => (span ? follow(text, span, step) : []))
    const parent = spans.find((span) => span !== undefined)
    if (parent && typeof step === 'string' && found.every((members) => members.length === 0)) {
      const there = outline(text, parent.start) || 'a single value'
      return { problem: `Nothing at ${JSON.stringify(step)} in that path. The level above it is ${there}` }
    }
    // An item without the key keeps its place, so that two columns line up.
    spans = typeof step === 'string' ? found.map(([member]) => member) : found.flat()
  }
  const json = spans.map((span) => (span ? text.slice(span.start, span.end) : 'null')).join(',')
  return { json: steps.every((step) => typeof step === 'string') ? json : `[${json}]` }
}

/** Takes what people type: JavaScript, JSONPath, jq and JSON Pointer spellings. */
function parsePath(path: string): Step[] | undefined {
  if (path.startsWith('/')) {
    return path
      .slice(1)
      .split('/')
      .map((name) => name.replaceAll('~1', '/').replaceAll('~0', '~'))
  }
  const rest = path.replace(/^\$(?=$|[.[])/, '').replace(/^\.$/, '')
  const matches = [...rest.matchAll(STEP)]
  if (matches.map(([whole]) => whole).join('') !== rest) return undefined
  return matches.map(([, quoted, singleQuoted, index, from, to, bare]) => {
    if (quoted) return nameOf(quoted)
    if (from !== undefined) return { from: Number(from), to: to ? Number(to) : Number.POSITIVE_INFINITY }
    return singleQuoted ?? index ?? (bare === undefined || bare === '*' ? ALL : bare)
  })
}

function follow(text: string, { start }: Span, step: Step): Span[] {
  const found: Span[] = []
  if (typeof step === 'string' && text[start] === '{') {
    for (const member of membersOf(text, start)) if (nameOf(member.key ?? '') === step) found.push(member)
    // Of keys that repeat, the last one counts, as in `JSON.parse`.
    return found.slice(-1)
  }
  if (typeof step === 'string' && !/^-?\d+$/.test(step)) return []
  const position = (index: number): number => (index < 0 ? countMembers(text, start) + index : index)
  const from = position(typeof step === 'string' ? Number(step) : step.from)
  const to = typeof step === 'string' ? from + 1 : position(step.to)
  let index = 0
  for (const member of membersOf(text, start)) {
    if (index >= to) break
    if (index++ >= from) found.push(member)
  }
  return found
}
