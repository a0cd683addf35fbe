import { countMembers, type Member, membersOf } from '@sluice-mcp/wire'
import { jsonIn } from './find.js'

const MAX_DEPTH = 4
const MAX_KEYS = 40
const MAX_KEY_LENGTH = 60
const MAX_LENGTH = 1000
/** Characters of outline per token of budget. */
const LENGTH_PER_TOKEN = 0.3

/** Prints a value's shape down to a depth. Scalars print as nothing: a bare key stands for one. */
type Shape = (depth: number) => string

/** For a JSON text, a note on its shape, as deep as a small part of the budget allows. */
export function outlineNote(text: string, maxTokens: number): string[] {
  const json = jsonIn(text)
  return json ? [`Or pick by path from ${outline(json, 0, maxTokens * LENGTH_PER_TOKEN)}`] : []
}

/** Such as `{total,items:[250 × {id,user:{login}}]}`. An array is shown by its first item. */
export function outline(text: string, start: number, maxLength = MAX_LENGTH): string {
  const shape = shapeAt(text, start, MAX_DEPTH)
  const limit = Math.min(maxLength, MAX_LENGTH)
  for (let depth = MAX_DEPTH; depth > 0; depth--) if (shape(depth).length <= limit) return shape(depth)
  const wide = shape(1)
  return `${wide.slice(0, wide.lastIndexOf(',', limit) + 1) || wide[0]}…`
}

function shapeAt(text: string, start: number, levels: number): Shape {
  if (text[start] === '[') {
    const count = countMembers(text, start)
    const [first] = membersOf(text, start)
    const item =
      first && levels > 0 ? shapeAt(text, first.start, text[first.start] === '[' ? levels - 1 : levels) : null
    return (depth) => {
      const inner = depth > 0 && item?.(depth)
      return inner ? `[${count} × ${inner}]` : `[${count} items]`
    }
  }
  if (text[start] !== '{') return () => ''
  if (levels === 0) return () => '{…}'
  const shown: Member[] = []
  let others = 0
  for (const member of membersOf(text, start)) {
    if (shown.length < MAX_KEYS) shown.push(member)
    else others++
  }
  const members = shown.map(({ key = '', start }) => ({ label: labelOf(key), shape: shapeAt(text, start, levels - 1) }))
  return (depth) => {
    if (depth === 0) return '{…}'
    const parts = members.map(({ label, shape }) => [label, shape(depth - 1)].filter(Boolean).join(':'))
    return `{${parts.join(',')}${others > 0 ? `,…${others} more` : ''}}`
  }
}

function labelOf(key: string): string {
  if (key.length > MAX_KEY_LENGTH) return '"…"'
  return /^"[\p{L}\p{N}_$@-]+"$/u.test(key) ? key.slice(1, -1) : key
}
