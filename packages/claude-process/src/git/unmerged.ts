import { existsSync } from 'node:fs'
import { join } from 'node:path'
import { ClaudeError } from '../error.js'
import { type GitOptions, gitIn } from './run-git.js'
import { findWorktree, ownBranch } from './worktree.js'

/** For `git rev-list`: every local and remote branch but one. */
export function branchesExcept(branch: string | undefined): string[] {
  return [...(branch ? [`--exclude=${branch}`] : []), '--branches', '--remotes']
}

/** Claude Code resets a new worktree's branch if that exists already. */
export async function refuseBranchReset(cwd: string, name: string, options: GitOptions): Promise<void> {
  const path = findWorktree(cwd, name)?.path
  if (!path || existsSync(join(path, '.git'))) return
  const branch = ownBranch(path)
  const onlyOnBranch = [`refs/heads/${branch}`, '--not', ...branchesExcept(branch)]
  const count = await gitIn(cwd, options)('rev-list', '--count', '--ignore-missing', ...onlyOnBranch, '--')
  if (Number(count) === 0) return
  const why = `The branch ${branch} has unmerged commits, which a new worktree "${name}" would discard.`
  throw new ClaudeError('BAD_OPTION', `${why} Name another worktree, or merge, rename or delete the branch.`)
}
