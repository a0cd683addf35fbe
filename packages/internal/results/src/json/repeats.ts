import { isObject, nameOf, skipSpace, valueEnd } from '@sluice-mcp/wire'

/** Servers send their data twice: as `structuredContent`, and as text, which the former may wrap in a single member. */
export function repeats(structured: unknown, text: string): boolean {
  const members = isObject(structured) ? Object.values(structured) : []
  return spells(text, structured) || (members.length === 1 && (members[0] === text || spells(text, members[0])))
}

/** Whether the text is JSON for this value. Neither is copied: both may be huge. */
function spells(text: string, root: unknown): boolean {
  let at = 0

  function take(mark: string): boolean {
    at = skipSpace(text, at)
    return text[at++] === mark
  }

  function literal(): string {
    const start = skipSpace(text, at)
    at = valueEnd(text, start)
    return text.slice(start, at)
  }

  function same(value: unknown): boolean {
    if (Array.isArray(value)) {
      return take('[') && value.every((item, index) => (index === 0 || take(',')) && same(item)) && take(']')
    }
    if (!isObject(value)) return isScalar(literal(), value)
    // Parsing moves keys that are numbers to the front, so the order is the text's.
    const left = new Set(Object.keys(value))
    if (!take('{')) return false
    while (left.size > 0) {
      const key = nameOf(literal())
      if (!(left.delete(key) && take(':') && same(value[key]) && (left.size === 0 || take(',')))) return false
    }
    return take('}')
  }

  try {
    return same(root) && skipSpace(text, at) === text.length
  } catch {
    return false
  }
}

function isScalar(literal: string, value: unknown): boolean {
  if (typeof value === 'string') return literal[0] === '"' && nameOf(literal) === value
  if (typeof value !== 'number') return literal === String(value)
  // Past 2^53, a text that has no more digits than a double may have lost some that `structuredContent` still has.
  return (
    Number.parseFloat(literal) === value && (Math.abs(value) <= Number.MAX_SAFE_INTEGER || literal !== String(value))
  )
}
