import { existsSync } from 'node:fs'
import { basename, dirname, join } from 'node:path'
import { branchOf, type Checkout, findCheckout } from './checkout.js'

export interface Worktree {
  path: string
  /** `undefined` on a detached head. */
  branch: string | undefined
}

/** Where Claude Code makes the worktrees of a repository. */
export const worktreesFolder = ({ mainRoot }: Checkout): string => join(mainRoot, '.claude', 'worktrees')

export const isClaudeWorktree = (checkout: Checkout): boolean => dirname(checkout.root) === worktreesFolder(checkout)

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
    return checkout.root === checkout.mainRoot ? undefined : { path: checkout.root, branch: branchOf(checkout) }
  }
  const path = join(worktreesFolder(checkout), name)
  return existsSync(join(path, '.git')) ? findWorktree(path) : { path, branch: ownBranch(path) }
}
