import { nearNames } from '@sluice-mcp/spelling'
import { type Denial, matchesTool, readDenial } from '@sluice-mcp/tool-patterns'

interface ToolLimits {
  tools?: unknown
  includeTools?: string[]
  excludeTools?: string[]
  disabledTools?: string[]
}

/** The keys of an entry that limit what it offers. */
export const LIMIT_KEYS = ['tools', 'includeTools', 'excludeTools', 'disabledTools', 'disabled', 'enabled']

const ALLOWS_TOOLS = /^(?:include|enable|allow|only)[a-z]*[_-]?tools?$|^include$/i
const EXCLUDES_TOOLS = /^(?:exclude|disable|disallow|block|den[yi])[a-z]*[_-]?tools?$|^exclude$/i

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
  const denials = denialsOf(server, entry)
  return (name) => {
    const tool = { server, name }
    const fits = (pattern: string): boolean => pattern === name || matchesTool(pattern, tool)
    return allowLists.every((list) => list.some(fits)) && !denials.some((denial) => denial.matches(tool))
  }
}

const denialsOf = (server: string, { excludeTools = [], disabledTools = [] }: ToolLimits): Denial[] =>
  [...excludeTools, ...disabledTools].map((pattern) => readDenial(pattern.trim(), [server]))

/** A warning for each exclusion that fits no tool, and is near the name of one. */
export function misspeltExclusions(server: string, entry: ToolLimits, names: string[]): string[] {
  return denialsOf(server, entry)
    .filter(({ matches }) => !names.some((name) => matches({ server, name })))
    .flatMap(({ typed }) => {
      const [near] = nearNames(typed, names)
      return near ? `has no tool "${typed}" to exclude. Its entry may mean "${near}"` : []
    })
}
