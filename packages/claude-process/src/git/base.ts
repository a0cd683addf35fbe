import { join } from 'node:path'
import { refuseUnknown } from '../known-options.js'
import { realPath } from '../paths.js'
import { findCheckout, readGitFile } from './checkout.js'
import { type Git, type GitOptions, gitIn } from './run-git.js'

/** As a `base`, it counts every file as added. It stands for the empty tree whatever hash a repository uses. */
export const EMPTY_TREE = '4b825dc642cb6eb9a060e54bf8d69288fbee4904'

export const emptyTree = async (git: Git): Promise<string> => (await git('hash-object', '-t', 'tree', '--stdin')).trim()

/** The commit from which Claude Code made this worktree, else the one that is checked out. Outside git there is none. */
export async function findBase(cwd: string, options: GitOptions = {}): Promise<string | undefined> {
  refuseUnknown(options, ['env', 'signal'])
  const checkout = findCheckout(realPath(cwd))
  if (!checkout) return undefined
  const git = gitIn(cwd, options)
  // Before the first commit, the empty tree stands in for it.
  const head = (): Promise<string> => git('rev-parse', '--verify', 'HEAD').catch(() => emptyTree(git))
  return readGitFile(join(checkout.gitDir, 'CLAUDE_BASE')) ?? (await head()).trim()
}

export async function treeOf(git: Git, commit: string): Promise<string> {
  return (await git('rev-parse', '--verify', '--end-of-options', `${commit}^{tree}`)).trim()
}
