import { nearNames } from '@sluice-mcp/spelling'
import { matchesTool, readDenial } from '@sluice-mcp/tool-patterns'

interface ToolLimits {
  tools?: unknown
  includeTools?: string[]
  excludeTools?: string[]
  disabledTools?: string[]
}

/** The keys of an entry that limit what it offers. */
export const LIMIT_KEYS = ['tools', 'includeTools', 'excludeTools', 'disabledTools', 'disabled', 'enabled']

const ALLOWS_TOOLS = /^(?:include|enable|allow|only)[a-z]*[_-]?tools?$/i
const EXCLUDES_TOOLS = /^(?:exclude|disable|disallow|block|den[yi])[a-z]*[_-]?tools?$/i

/** The limit that a key was meant to be, if it is a slip for one or another client's name for one. */
export function limitMeantBy(key: string): string | undefined {
  if (ALLOWS_TOOLS.test(key)) return 'includeTools'
  if (EXCLUDES_TOOLS.test(key)) return 'excludeTools'
  // `hooks` and `disabledAt` are near too, but are no slips.
  const isSlipFor = (limit: string): boolean =>
    limit[0] === key[0]?.toLowerCase() && Math.abs(limit.length - key.length) <= 1
  return nearNames(key, LIMIT_KEYS).find(isSlipFor)
}

/** Another client's own limits on a server's tools hold here too. A tool must be on every allow-list that is given. */
export function toolFilter(server: string, entry: ToolLimits): (name: string) => boolean {
  const allowLists = [entry.tools as string[] | undefined, entry.includeTools].filter((list) => list !== undefined)
  const exclusions = [...(entry.excludeTools ?? []), ...(entry.disabledTools ?? [])]
  const denials = exclusions.map((pattern) => readDenial(pattern.trim(), []))
  return (name) => {
    const tool = { server, name }
    const fits = (pattern: string): boolean => pattern === name || matchesTool(pattern, tool)
    return allowLists.every((list) => list.some(fits)) && !denials.some((denial) => denial.matches(tool))
  }
}
