import wildcardMatch from 'wildcard-match'

export interface ToolRef {
  server: string
  name: string
  readOnly?: boolean
  /** Meant for the buttons of an MCP App, and not for a model. */
  appOnly?: boolean
}

const compiled = new Map<string, (text: string) => boolean>()
const MAX_COMPILED = 10_000

export const hasWildcard = (pattern: string): boolean => /[*?]/.test(pattern)

// Tool names may hold a slash, so `*` crosses one: `*/delete_*` must not miss `files/delete_a/b`.
function matches(pattern: string, text: string): boolean {
  if (!hasWildcard(pattern)) return pattern === text
  if (compiled.size >= MAX_COMPILED) compiled.clear()
  const matcher = compiled.get(pattern) ?? wildcardMatch(pattern.replace(/\*+/g, '*'), { separator: false, flags: 's' })
  compiled.set(pattern, matcher)
  return matcher(text)
}

/** A pattern with a slash is matched against `server/tool`, one without against the tool's name. */
export function matchesTool(pattern: string, { server, name }: ToolRef): boolean {
  return matches(pattern, pattern.includes('/') ? `${server}/${name}` : name)
}

/** Whether the pattern could match some tool of this server. */
export function reachesServer(pattern: string, server: string): boolean {
  const parts = pattern.split('/')
  return parts.length === 1 || parts.some((_, end) => end > 0 && matches(parts.slice(0, end).join('/'), server))
}

/** Whether the pattern matches every tool of this server. */
export function coversServer(pattern: string, server: string): boolean {
  return pattern === '*' || (pattern.endsWith('/*') && matches(pattern.slice(0, -2), server))
}
