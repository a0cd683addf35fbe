import { existsSync } from 'node:fs'
import { basename } from 'node:path'
import { EMPTY_TREE, findBase, findWorktree, takeSnapshot } from '@sluice-mcp/claude-process'
import { ControllerError } from '../error.js'
import { allowedFolder, projectFolder } from '../policy/folders.js'
import type { Settings } from '../settings.js'
import type { SessionLimits, SessionRecord } from '../state/session-records.js'
import type { StartOptions } from './start-options.js'

/** The session that a process resumes or forks. */
export interface Source {
  sessionId: string
  fork: boolean
  /** Where it ran. */
  folder: string
  title: string | undefined
  record: SessionRecord | undefined
}

interface Workplace {
  /** Where the process starts. */
  cwd: string
  /** The worktree that it then moves into. */
  worktree: string | undefined
}

export function chooseWorkplace(args: StartOptions, source: Source | undefined, settings: Settings): Workplace {
  const cwd = projectFolder(settings, args.cwd, source?.folder)
  if (source && args.cwd === undefined && !existsSync(cwd)) {
    throw new ControllerError('BAD_ARGUMENT', `The session's folder ${cwd} is gone. Give another as cwd.`)
  }
  const named = args.worktree && findWorktree(cwd, args.worktree)?.path
  const worktree = named || (source && worktreeReturnedTo(source, args.cwd))
  return { cwd, worktree: worktree && allowedFolder(settings, worktree) }
}

/** The CLI takes a resumed session back into the worktree that it made for it. A fork goes there unless it has a `cwd`. */
function worktreeReturnedTo({ folder, fork }: Source, cwd: string | undefined): string | undefined {
  const isClaudeWorktree = existsSync(folder) && findWorktree(folder, basename(folder))?.path === folder
  return isClaudeWorktree && !(fork && cwd !== undefined) ? folder : undefined
}

/** What a session's changes are counted from. They can still be counted from HEAD if git fails now. */
export async function startingPoint(
  folder: string,
  earlier: SessionRecord | undefined,
  { disallowedTools }: SessionLimits,
  { env }: Settings,
): Promise<Pick<SessionRecord, 'base' | 'snapshot'>> {
  if (earlier?.folder === folder && earlier.base) return { base: earlier.base, snapshot: earlier.snapshot }
  const [base, snapshot] = await Promise.all([
    findBase(folder, { env })
      // Outside git, the session may yet make a repository.
      .then((commit) => commit ?? EMPTY_TREE)
      .catch(() => undefined),
    takeSnapshot(folder, { disallowedTools, env }).catch(() => undefined),
  ])
  return { base, snapshot }
}
