import { ClaudeError } from '../error.js'
import { refuseUnknown } from '../known-options.js'
import { realPath } from '../paths.js'
import { branchOf, findCheckout, homeOf } from './checkout.js'
import { ignoredWork } from './ignored-work.js'
import { unmergedRepositories } from './nested-commits.js'
import { filterOverrides } from './own-filters.js'
import { type GitOptions, gitIn } from './run-git.js'
import { branchesExcept } from './unmerged.js'
import { isClaudeWorktree, ownBranch } from './worktree.js'

interface RemoveOptions extends GitOptions {
  /** Removes it even if work would be lost. */
  force?: boolean
}

export interface Removal {
  removed: boolean
  /** Changed or new files that are in no commit. */
  uncommittedFiles: number
  /** Commits that no other branch holds. */
  unmergedCommits: number
  /** Submodules and other repositories in it that hold commits which exist nowhere else. */
  unmergedRepositories: string[]
  /** Files and folders that git ignores, and that are neither a tool's cache nor a copy from the main checkout. */
  ignoredPaths: string[]
  /** Its last commit, from which `git branch NAME COMMIT` brings committed work back. */
  commit: string
}

/** Removes a worktree that Claude Code made, and its branch, unless work would be lost. No session may be using it. */
export async function removeWorktree(folder: string, options: RemoveOptions = {}): Promise<Removal> {
  refuseUnknown(options, ['force', 'env', 'signal'])
  const path = realPath(folder)
  const checkout = findCheckout(path)
  if (checkout?.root !== path || !isClaudeWorktree(checkout)) {
    throw new ClaudeError('BAD_OPTION', `${path} is not a worktree that Claude Code made.`)
  }
  const git = gitIn(path, { ...options, config: await filterOverrides(path, options) })
  // A branch that the session made itself is kept, and its commits with it.
  const branchToDelete = branchOf(checkout) === ownBranch(path) ? ownBranch(path) : undefined
  const [status, ignored, unmerged, commit] = await Promise.all([
    git('status', '--porcelain', '--untracked-files=all', '--ignore-submodules=none'),
    git('status', '--porcelain', '-z', '--ignored=matching', '--untracked-files=all'),
    git('rev-list', '--count', 'HEAD', '--not', ...branchesExcept(branchToDelete), '--'),
    git('rev-parse', 'HEAD'),
  ])
  const ignoredPaths = ignored.split('\0').flatMap((entry) => (entry.startsWith('!! ') ? entry.slice(3) : []))
  const work = {
    uncommittedFiles: status.split('\n').filter(Boolean).length,
    unmergedCommits: Number(unmerged),
    unmergedRepositories: await unmergedRepositories(checkout, options),
    ignoredPaths: ignoredWork(ignoredPaths, path, homeOf(checkout)),
    commit: commit.trim(),
  }
  const hasWork =
    work.uncommittedFiles + work.unmergedCommits + work.unmergedRepositories.length + work.ignoredPaths.length > 0
  if (hasWork && !options.force) return { removed: false, ...work }

  const gitInMain = gitIn(homeOf(checkout), options, { GIT_DIR: checkout.commonDir })
  // The second `--force` is for the lock, which Claude Code leaves behind when it ends.
  await gitInMain('worktree', 'remove', '--force', '--force', path)
  if (branchToDelete) await gitInMain('branch', '--delete', '--force', branchToDelete)
  return { removed: true, ...work }
}
