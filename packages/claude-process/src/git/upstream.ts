// A merge, a rebase or a pull brings in other people's commits, which are not the session's changes.
import { branchOf, type Checkout } from './checkout.js'
import type { Git, GitOptions } from './run-git.js'
import { withScratchIndex } from './scratch-index.js'
import { branchesExcept } from './unmerged.js'

/** The reflog's entries that move `HEAD` to a commit which was there already. */
const MOVES = [
  /^(checkout|reset|clone|initial pull)\b/,
  /^(rebase|pull)\b.*\((start|finish|abort|reset)\):/,
  /^(merge|pull|rebase|cherry-pick)\b.*: fast-forward/i,
  // A new worktree's first entry.
  /^$/,
]

const linesOf = (output: string): string[] => output.split('\n').filter(Boolean)

/** The newest commits since `base` that were not made in this checkout, and that another branch holds. */
export async function findUpstream(git: Git, checkout: Checkout, base: string): Promise<string[]> {
  // Before the first commit there is no `HEAD`.
  const reflog = linesOf(
    await git('reflog', 'show', '--no-show-signature', '--format=%H %gs', 'HEAD', '--').catch(() => ''),
  )
  if (reflog.length === 0) return []
  const sinceBase = (...more: string[]): Promise<string[]> =>
    git('rev-list', '--parents', '--topo-order', 'HEAD', '--not', ...more, '--end-of-options', base, '--').then(linesOf)
  const [all, unmerged] = await Promise.all([sinceBase(), sinceBase(...branchesExcept(branchOf(checkout)))])
  const own = new Set([...reflog.filter(madeCommit), ...unmerged].map((line) => line.split(' ')[0]))

  const tips: string[] = []
  const ancestors = new Set<string>()
  for (const [commit = '', ...parents] of all.map((line) => line.split(' '))) {
    const isAncestor = ancestors.has(commit)
    if (!isAncestor && own.has(commit)) continue
    if (!isAncestor) tips.push(commit)
    for (const parent of parents) ancestors.add(parent)
  }
  return tips
}

function madeCommit(entry: string): boolean {
  const subject = entry.slice(entry.indexOf(' ') + 1)
  return !MOVES.some((move) => move.test(subject))
}

interface Start {
  commit: string
  /** The commit, or a snapshot that was taken on it. */
  tree: string
}

/**
 * The starting point with the upstream commits' changes. It takes whole files, since a merge of lines could run a
 * merge driver of the repository.
 */
export async function withUpstream(
  checkout: Checkout,
  start: Start,
  tips: string[],
  options: GitOptions,
): Promise<string> {
  return withScratchIndex(checkout.root, checkout, options, async (git, gitWithInput) => {
    let tree = start.tree
    for (const tip of tips) {
      const fork = (await git('merge-base', '--end-of-options', start.commit, tip).catch(() => start.commit)).trim()
      if (tree === fork) {
        tree = tip
        continue
      }
      const changes = await git('diff-tree', '-r', '-z', '--no-renames', '--end-of-options', fork, tip)
      const entries = changes.replace(/:\d+ (\d+) \w+ (\w+) \w\0([^\0]*\0)/g, '$1 $2\t$3')
      await git('read-tree', '--end-of-options', tree)
      await gitWithInput(entries)('update-index', '-z', '--index-info')
      tree = (await git('write-tree')).trim()
    }
    return tree
  })
}
