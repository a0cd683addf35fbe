import { closingQuote } from '@sluice-mcp/wire'
import { isJson } from '../../arguments/json-arguments.js'

const CLOSERS: Record<string, string> = { '{': '}', '[': ']' }
const STRING_END = '…"'
const LITERAL = /[^,\]}]+/y

/**
 * The longest start of minified JSON that, closed again, has at most `max` characters. A string may be cut, and then
 * ends in `…`. A number or a key is whole or left out.
 */
export function cutJson(json: string, max: number): string {
  if (json.length <= max) return json
  let best = { end: 0, closers: 'null' }
  let closers = ''
  for (let at = 0, end = 0; at < max; at = end) {
    const first = json.charAt(at)
    end = tokenEnd(json, at)
    if (first === ',' || first === ':' || json[end] === ':') continue
    closers = first === '}' || first === ']' ? closers.slice(1) : (CLOSERS[first] ?? '') + closers
    if (end + closers.length <= max) {
      best = { end, closers }
      continue
    }
    const room = max - closers.length - STRING_END.length
    if (first === '"' && room > at) return json.slice(0, at) + cutString(json.slice(at, room)) + closers
    break
  }
  return json.slice(0, best.end) + best.closers
}

function tokenEnd(json: string, at: number): number {
  if (json[at] === '"') return closingQuote(json, at) + 1
  if ('{}[],:'.includes(json.charAt(at))) return at + 1
  LITERAL.lastIndex = at
  LITERAL.test(json)
  return LITERAL.lastIndex
}

/** Neither an escape nor a surrogate pair is split. */
function cutString(start: string): string {
  const whole = !/[\ud800-\udbff]$/.test(start.slice(-1)) && isJson(`${start}"`)
  return whole ? start + STRING_END : cutString(start.slice(0, -1))
}
