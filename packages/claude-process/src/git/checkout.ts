// Read from git's own files: every start and listing needs this, and git itself need not be installed.
import { readFileSync } from 'node:fs'
import { dirname, join, resolve } from 'node:path'
import { realPath, statIfAny } from '../paths.js'

export interface Checkout {
  /** The top of the working tree. */
  root: string
  /** Holds this working tree's `HEAD`. */
  gitDir: string
  /** For a linked worktree, the top of the repository that it belongs to. Otherwise `root`. */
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
  if (!pointer) return { root, gitDir: dotGit, mainRoot: root }
  const gitDir = realPath(resolve(root, pointer))
  // Any download can hold a `.git` file that names a trusted repository. That repository must name it in return.
  const pointerBack = readGitFile(join(gitDir, 'gitdir'))
  const isLinked = pointerBack !== undefined && realPath(resolve(gitDir, pointerBack)) === dotGit
  const mainRoot = resolve(gitDir, '../../..')
  const isInMainRepository = dirname(gitDir) === join(mainRoot, '.git', 'worktrees')
  return { root, gitDir, mainRoot: isLinked && isInMainRepository ? mainRoot : root }
}

/** The content of a one-line file such as `HEAD`. */
export const readGitFile = (path: string): string | undefined =>
  statIfAny(path)?.isFile() ? readFileSync(path, 'utf8').trim() : undefined

/** `undefined` on a detached head. */
export const branchOf = ({ gitDir }: Checkout): string | undefined =>
  /^ref: refs\/heads\/(.+)/.exec(readGitFile(join(gitDir, 'HEAD')) ?? '')?.[1]
