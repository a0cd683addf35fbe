// Read from git's own files: every start and listing needs this, and git itself need not be installed.
import { readFileSync } from 'node:fs'
import { basename, dirname, join, resolve } from 'node:path'
import { realPath, statIfAny } from '../paths.js'

export interface Checkout {
  /** The top of the working tree. */
  root: string
  /** Holds this working tree's `HEAD`. */
  gitDir: string
  /** Holds the objects and branches. It differs from `gitDir` in a linked worktree. */
  commonDir: string
  /** For a linked worktree, the top of the main checkout, where that is known. Otherwise `root`. */
  mainRoot: string
}

/** The git working tree that holds a folder. */
export function findCheckout(folder: string): Checkout | undefined {
  if (statIfAny(join(folder, '.git'))) return checkoutAt(folder)
  return dirname(folder) === folder ? undefined : findCheckout(dirname(folder))
}

function checkoutAt(root: string): Checkout {
  const dotGit = join(root, '.git')
  const pointer = readGitFile(dotGit)?.replace(/^gitdir: /, '')
  if (!pointer) return { root, gitDir: dotGit, commonDir: dotGit, mainRoot: root }
  const gitDir = realPath(resolve(root, pointer))
  // Any download can hold a `.git` file that names a trusted repository. That repository must name it in return.
  const pointerBack = readGitFile(join(gitDir, 'gitdir'))
  const isLinked = pointerBack !== undefined && realPath(resolve(gitDir, pointerBack)) === dotGit
  const commonDir = resolve(gitDir, '../..')
  const isInRepository = dirname(gitDir) === join(commonDir, 'worktrees')
  if (!isLinked || !isInRepository) return { root, gitDir, commonDir: gitDir, mainRoot: root }
  return { root, gitDir, commonDir, mainRoot: mainRootOf(root, commonDir) ?? root }
}

/** A submodule's git folder lies elsewhere, so only the place of Claude Code's worktrees tells its checkout. */
function mainRootOf(worktree: string, commonDir: string): string | undefined {
  if (basename(commonDir) === '.git') return dirname(commonDir)
  const above = resolve(worktree, '../../..')
  const isInPlace = dirname(worktree) === worktreesIn(above)
  return isInPlace && checkoutAt(above).gitDir === commonDir ? above : undefined
}

export const worktreesIn = (home: string): string => join(home, '.claude', 'worktrees')

export const isLinkedWorktree = ({ gitDir, commonDir }: Checkout): boolean => gitDir !== commonDir

/** The folder that Claude Code takes for the repository: the main checkout or, without one, the git folder. */
export function homeOf(checkout: Checkout): string {
  const { root, mainRoot, commonDir } = checkout
  return isLinkedWorktree(checkout) && mainRoot === root ? commonDir : mainRoot
}

/** The content of a one-line file such as `HEAD`. */
export const readGitFile = (path: string): string | undefined =>
  statIfAny(path)?.isFile() ? readFileSync(path, 'utf8').trim() : undefined

/** `undefined` on a detached head. */
export const branchOf = ({ gitDir }: Checkout): string | undefined =>
  /^ref: refs\/heads\/(.+)/.exec(readGitFile(join(gitDir, 'HEAD')) ?? '')?.[1]
