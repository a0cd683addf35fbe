import { resolve } from 'node:path'
import { isInside, realPath } from '../paths.js'

const MENTION = /(?<![\w@])@(?=(?:"([^"]{1,4096})"|([^\s@]\S{0,4095})))/g
// Past these, looking at the disk would take too long, and the prompt is sent as text.
const MAX_MENTIONS = 200
const MAX_SEGMENTS = 32

/**
 * Whether the CLI might attach something from outside `cwd` for an `@` in this prompt. It does that without asking,
 * even when it has no tools.
 */
export function mentionsOutside(prompt: string, cwd: string): boolean {
  let count = 0
  for (const [, quoted, bare = ''] of prompt.matchAll(MENTION)) {
    if (++count > MAX_MENTIONS || readings(quoted ?? bare).some((path) => leaves(path, cwd))) return true
  }
  return false
}

export const hasMention = (prompt: string): boolean => prompt.search(MENTION) >= 0

/** The CLI drops closing punctuation and a `#L10` range. */
function readings(mention: string): string[] {
  const trimmed = /^.*\w/s.exec(mention)?.[0] ?? mention
  return [...new Set([mention, trimmed, mention.split('#')[0] ?? ''].map((path) => path.trim()))]
}

// `server:uri` names an MCP resource, which can be anywhere. `..` depends on whether the session is in a worktree.
// Merely looking at a `\\host\share` would contact that host.
const leaves = (path: string, cwd: string): boolean =>
  /^~|^[/\\]{2}|:.|(^|[/\\])\.\.($|[/\\])/.test(path) ||
  path.split(/[/\\]/).length > MAX_SEGMENTS ||
  !isInside(cwd, realPath(resolve(cwd, path)))
