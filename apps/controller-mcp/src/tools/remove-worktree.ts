import { findWorktree, removeWorktree as remove } from '@sluice-mcp/claude-process'
import * as z from 'zod'
import { unlessEmpty } from '../answer.js'
import { ControllerError } from '../error.js'
import { allowedFolder } from '../policy/folders.js'
import { findRecord } from '../sessions/lookup.js'
import { defineTool } from '../tool.js'

const MAX_PATHS = 50

export const removeWorktree = defineTool({
  name: 'claude_remove_worktree',
  description: "Remove an ended session's worktree and branch. Unmerged work needs confirm.",
  effect: 'destructive',
  input: { processId: z.string(), confirm: z.boolean().optional() },
  async run({ processId, confirm }, context) {
    const { table, settings } = context
    const worktree = findWorktree((await findRecord(processId, context)).folder)
    if (!worktree) throw new ControllerError('BAD_ARGUMENT', `Process ${processId} has no worktree, or it is gone.`)
    const path = allowedFolder(settings, worktree.path)
    const { removed, ...work } = await table.exclusively(async () => {
      await table.checkUnused(path, settings, 'End it with claude_kill_process first.')
      return remove(path, { force: confirm, env: settings.env })
    })
    const next = removed ? undefined : 'Have the work merged or moved, or repeat with confirm: true to discard it.'
    return {
      removed,
      ...worktree,
      ...work,
      unmergedRepositories: unlessEmpty(work.unmergedRepositories.slice(0, MAX_PATHS)),
      ignoredPaths: work.ignoredPaths.slice(0, MAX_PATHS),
      next,
    }
  },
})
