import { existsSync } from 'node:fs'
import { basename, dirname, join } from 'node:path'
import { isInside } from '../paths.js'
import { branchOf, type Checkout, findCheckout, homeOf, isLinkedWorktree, worktreesIn } from './checkout.js'

export interface Worktree {
  path: string
  /** `undefined` on a detached head. */
  branch: string | undefined
}

/** Where Claude Code makes the worktrees of a repository. */
const worktreesFolder = (checkout: Checkout): string => worktreesIn(homeOf(checkout))

export const isClaudeWorktree = (checkout: Checkout): boolean => dirname(checkout.root) === worktreesFolder(checkout)

/** The folder of the worktrees that sessions started in `cwd` are given. Such a worktree has none of its own. */
export function worktreesOf(cwd: string): string | undefined {
  const checkout = findCheckout(cwd)
  return checkout && !isClaudeWorktree(checkout) ? worktreesFolder(checkout) : undefined
}

/** Whether a session that runs in `folder` belongs to the project at `cwd`, which has these worktrees. */
export const isInProject = (folder: string, cwd: string, worktrees: string | undefined): boolean =>
  folder.normalize() === cwd.normalize() || (worktrees !== undefined && isInside(worktrees, folder))

/** The branch that Claude Code makes for a worktree. */
export const ownBranch = (path: string): string => `worktree-${basename(path)}`

/**
 * The linked worktree that holds `cwd`. With a name, the one that a session started there with `worktree: name` works
 * in, whether or not it exists yet.
 */
export function findWorktree(cwd: string, name?: string): Worktree | undefined {
  const checkout = findCheckout(cwd)
  if (!checkout) return undefined
  if (name === undefined) {
    return isLinkedWorktree(checkout) ? { path: checkout.root, branch: branchOf(checkout) } : undefined
  }
  const path = join(worktreesFolder(checkout), name)
  return existsSync(join(path, '.git')) ? findWorktree(path) : { path, branch: ownBranch(path) }
}
