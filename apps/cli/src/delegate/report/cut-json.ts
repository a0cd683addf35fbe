import { membersOf } from '@sluice-mcp/wire'
import { isJson } from '../../arguments/json-arguments.js'

const CLOSERS: Record<string, string> = { '{': '}', '[': ']' }
const STRING_END = '…"'

/**
 * The longest start of minified JSON that, closed again, has at most `max` characters. A string may be cut, and then
 * ends in `…`. A number or a key is whole or left out.
 */
export function cutJson(json: string, max: number): string {
  if (json.length <= max) return json
  return cutInside(json.slice(0, max + 1), 0, max) ?? 'null'
}

/** The text up to a cut inside the value at `start`, with that value closed by `limit`. Unset if none of it fits. */
function cutInside(json: string, start: number, limit: number): string | undefined {
  const opener = json.charAt(start)
  const room = limit - STRING_END.length
  if (opener === '"' && room > start) return json.slice(0, start) + cutString(json.slice(start, room))

  const closer = CLOSERS[opener]
  if (!closer || start + 2 > limit) return undefined
  let end = start + 1
  for (const member of membersOf(json, start)) {
    if (member.end >= limit) return (cutInside(json, member.start, limit - 1) ?? json.slice(0, end)) + closer
    end = member.end
  }
  return undefined
}

/** Neither an escape nor a surrogate pair is split. */
function cutString(start: string): string {
  const whole = !/[\ud800-\udbff]$/.test(start.slice(-1)) && isJson(`${start}"`)
  return whole ? start + STRING_END : cutString(start.slice(0, -1))
}
