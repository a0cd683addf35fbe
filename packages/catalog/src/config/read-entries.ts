import { isObject, type JsonObject } from '@sluice-mcp/wire'
import type * as z from 'zod'
import { toDotPath } from 'zod/v4/core'
import { CatalogError } from '../error.js'
import { onlyServesResults, unwrap } from './in-place-entry.js'
import type { JsoncFile } from './jsonc-file.js'
import { isDisabled, type ServerEntry, serverEntrySchema } from './server-entry.js'
import { LIMIT_KEYS } from './tool-limits.js'

export type Section = 'mcpServers' | 'servers'

export const SECTIONS: Section[] = ['mcpServers', 'servers']
const COMMENT_NAME = /^(?:\/\/|#|[_$]|comment)/i
// Compiling a parser for one use costs more than it saves.
export const ONCE = { jitless: true }

/** A bad entry costs only itself, unless it may be a restriction on others. */
export function readEntries(
  file: JsoncFile,
  sections: Partial<Record<Section, JsonObject>>,
): { servers: Record<string, ServerEntry>; unreadable: Map<string, string> } {
  const servers = new Map<string, ServerEntry>()
  const unreadable = new Map<string, string>()
  for (const section of SECTIONS) {
    for (const [name, value] of Object.entries(sections[section] ?? {})) {
      if (COMMENT_NAME.test(name) && !isObject(value)) continue
      const { entry, problem } = servers.has(name)
        ? { problem: `${file.place([section, name])}: ${name} is in "mcpServers" too` }
        : readEntry(file, [section, name], value)
      if (entry && onlyServesResults(entry)) continue
      if (problem && mayLimitOthers(name, value)) throw new CatalogError('BAD_CONFIG', problem)
      const switchedOff = !servers.has(name) && isObject(value) && isDisabled(value)
      servers.set(name, entry ?? (switchedOff ? { disabled: true } : {}))
      if (problem && !switchedOff) unreadable.set(name, problem)
    }
  }
  if (servers.size > 0 && unreadable.size === servers.size) {
    throw new CatalogError('BAD_CONFIG', [...unreadable.values()].slice(0, 10).join('\n'))
  }
  return { servers: Object.fromEntries(servers), unreadable }
}

function readEntry(file: JsoncFile, at: [Section, string], value: unknown): { entry?: ServerEntry; problem?: string } {
  const [section, name] = at
  const repeat = file.repeats.find(({ path }) => path[0] === section && path[1] === name)
  if (repeat) return { problem: repeat.message }
  if (name === '') return { problem: `${file.place(at)}: a server needs a name` }
  const parsed = serverEntrySchema.safeParse(value, ONCE)
  return parsed.success ? { entry: unwrap(parsed.data) } : { problem: describeIssues(file, at, parsed.error) }
}

/** A restriction in the wrong place, as after a misplaced brace. Leaving it out would allow what it forbids. */
function mayLimitOthers(name: string, value: unknown): boolean {
  const keys = isObject(value) ? Object.keys(value) : []
  const isServer = keys.some((key) => ['command', 'args', 'url'].includes(key))
  return keys.includes('deny') || (!isServer && ['sluice', 'deny', 'ask', ...LIMIT_KEYS].includes(name))
}

export function describeIssues({ place }: JsoncFile, prefix: string[], { issues }: z.ZodError): string {
  const lines = issues
    .flatMap(withinUnion)
    .slice(0, 10)
    .map((issue) => {
      const path = [...prefix, ...issue.path]
      const at = issue.code === 'unrecognized_keys' ? [...path, ...issue.keys.slice(0, 1)] : path
      const cause = issue.message.replace(/^Invalid input: /, '')
      return [place(at), toDotPath(path), cause].filter(Boolean).join(': ')
    })
  return lines.join('\n')
}

/** A value that has the type of one branch, and is wrong inside it, gets that branch's issues. */
function withinUnion(issue: z.core.$ZodIssue): z.core.$ZodIssue[] {
  const branches = issue.code === 'invalid_union' ? issue.errors : []
  const meant = branches.find((issues) => issues.every(({ path }) => path.length > 0))
  return meant?.flatMap((inner) => withinUnion({ ...inner, path: [...issue.path, ...inner.path] })) ?? [issue]
}
