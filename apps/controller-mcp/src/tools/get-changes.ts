import { existsSync } from 'node:fs'
import { EMPTY_TREE, readChanges } from '@sluice-mcp/claude-process'
import * as z from 'zod'
import { ControllerError } from '../error.js'
import { pageOf } from '../page.js'
import { findRecord } from '../sessions/lookup.js'
import { cursor, defineTool } from '../tool.js'

const FILES_PER_PAGE = 300
// Beside a diff, which names its files itself.
const FILES_WITH_DIFF = 50

export const getChanges = defineTool({
  name: 'claude_get_changes',
  description: "A session's git changes, committed or not: branch, base and files. With paths, their diff.",
  effect: 'read-only',
  input: { processId: z.string(), paths: z.array(z.string()).min(1).max(1000).optional(), cursor },
  async run({ processId, paths, cursor = 0 }, context) {
    const { folder, base, snapshot, limits } = await findRecord(processId, context)
    if (!existsSync(folder)) {
      throw new ControllerError('BAD_ARGUMENT', `${folder} has been removed, or the session is still making it.`)
    }
    const options = { base, snapshot, ownOnly: true, paths, disallowedTools: limits.disallowedTools }
    const { files, diff, ...origin } = await readChanges(folder, {
      ...options,
      env: context.settings.env,
      signal: context.signal,
    })
    const notes = [
      base === EMPTY_TREE && !snapshot && 'There was no commit at the start, so files from before count as added.',
      origin.nestedRepositories && 'Changes inside nestedRepositories are not listed. Run git there.',
    ]
    const note = notes.filter(Boolean).join(' ') || undefined
    const head = { folder, ...origin, fileCount: files.length, note }
    if (diff === undefined) {
      const end = cursor + FILES_PER_PAGE
      return { ...head, files: files.slice(cursor, end), ...(end < files.length && { cursor: end, more: true }) }
    }
    const { text, ...position } = pageOf(diff, cursor)
    return { ...(cursor === 0 && { ...head, files: files.slice(0, FILES_WITH_DIFF) }), diff: text, ...position }
  },
})
