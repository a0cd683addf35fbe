import { join } from 'node:path'
import { refuseUnknown } from '../known-options.js'
import { realPath, statIfAny } from '../paths.js'
import { createReadCheck } from '../project/read-rules.js'
import { findCheckout } from './checkout.js'
import type { GitOptions } from './run-git.js'
import { excluding, listFiles, withScratchIndex } from './scratch-index.js'
import { isClaudeWorktree } from './worktree.js'

interface SnapshotOptions extends GitOptions {
  /** Rules that refuse, beside those of the user's and the project's settings. */
  disallowedTools?: string[]
}

const MAX_FILES = 1000
const MAX_BYTES = 16 * 2 ** 20

/**
 * Stores a folder's uncommitted changes as a git tree that nothing refers to, for `readChanges` to count from.
 * There is none outside git, in a worktree that has its own base, without such changes, or with too many.
 */
export async function takeSnapshot(folder: string, options: SnapshotOptions = {}): Promise<string | undefined> {
  refuseUnknown(options, ['disallowedTools', 'env', 'signal'])
  const cwd = realPath(folder)
  const checkout = findCheckout(cwd)
  if (!checkout || isClaudeWorktree(checkout)) return undefined
  const isDenied = await createReadCheck(cwd, options.disallowedTools ?? [], options.env)

  return withScratchIndex(cwd, checkout, options, async (git) => {
    const { files, repositories } = await listFiles(git, '--modified', '--others')
    if (files.length > MAX_FILES) return undefined
    const bytes = files.reduce((sum, path) => sum + (statIfAny(join(cwd, path))?.size ?? 0), 0)
    if (bytes > MAX_BYTES) return undefined
    // A session could read the copy of a file that it may not read.
    const denied = files.filter((path) => isDenied(join(cwd, path)))
    if (files.length > denied.length) await git('add', '--all', '--', '.', ...excluding([...repositories, ...denied]))
    const staged = await git('diff', '--cached', '--name-only', '--no-renames', '--relative')
    return staged ? (await git('write-tree')).trim() : undefined
  })
}
