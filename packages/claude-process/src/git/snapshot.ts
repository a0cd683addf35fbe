import { join } from 'node:path'
import * as z from 'zod'
import { parseLeniently } from '../json.js'
import { refuseUnknown } from '../known-options.js'
import { realPath, statIfAny } from '../paths.js'
import { createReadCheck } from '../project/read-rules.js'
import { findCheckout } from './checkout.js'
import { type Git, type GitOptions, gitIn, splitPaths } from './run-git.js'
import { addFlags, excluding, listFiles, withScratchIndex } from './scratch-index.js'
import { isClaudeWorktree } from './worktree.js'

interface SnapshotOptions extends GitOptions {
  /** Rules that refuse, beside those of the user's and the project's settings. */
  disallowedTools?: string[]
}

const messageSchema = z.object({
  takenAt: z.number(),
  /** The ignored and denied paths, of which only the names are kept. A folder ends in a slash. */
  unstored: z.array(z.string()),
})

export interface Snapshot extends z.infer<typeof messageSchema> {
  tree: string
}

const MAX_FILES = 1000
const MAX_BYTES = 16 * 2 ** 20
// The user may have told git no name.
const IDENTITY = {
  GIT_AUTHOR_NAME: 'Snapshot',
  GIT_AUTHOR_EMAIL: '',
  GIT_COMMITTER_NAME: 'Snapshot',
  GIT_COMMITTER_EMAIL: '',
}

/**
 * Stores a folder's uncommitted changes as a git commit that nothing refers to, for `readChanges` to count from.
 * There is none outside git, in a worktree that has its own base, or without such changes and ignored files.
 */
export async function takeSnapshot(folder: string, options: SnapshotOptions = {}): Promise<string | undefined> {
  refuseUnknown(options, ['disallowedTools', 'env', 'signal'])
  const cwd = realPath(folder)
  const checkout = findCheckout(cwd)
  if (!checkout || isClaudeWorktree(checkout)) return undefined
  const isDenied = await createReadCheck(cwd, options.disallowedTools ?? [], options.env)

  return withScratchIndex(cwd, checkout, options, async (git) => {
    const [{ files, repositories }, ignored] = await Promise.all([
      listFiles(git, '--modified', '--others'),
      git('ls-files', '--others', '--ignored', '--exclude-standard', '--directory', '-z').then(splitPaths),
    ])
    const takenAt = Date.now()
    // A session could read the copy of a file that it may not read.
    const denied = files.filter((path) => isDenied(join(cwd, path)) && statIfAny(join(cwd, path)))
    if (files.length > denied.length && isSmallEnough(cwd, files)) {
      await git('add', '--all', ...addFlags(checkout), '--', '.', ...excluding([...repositories, ...denied]))
    }
    const unstored = [...ignored, ...denied]
    const staged = await git('diff', '--cached', '--name-only', '--no-renames', '--relative')
    if (!staged && unstored.length === 0) return undefined
    const tree = (await git('write-tree')).trim()
    const input = JSON.stringify({ takenAt, unstored })
    return (await gitIn(cwd, { ...options, input }, IDENTITY)('commit-tree', '--no-gpg-sign', tree)).trim()
  })
}

function isSmallEnough(cwd: string, files: string[]): boolean {
  if (files.length > MAX_FILES) return false
  return files.reduce((sum, path) => sum + (statIfAny(join(cwd, path))?.size ?? 0), 0) <= MAX_BYTES
}

/** Git deletes what nothing refers to, by default after two weeks. A snapshot can also be a bare tree. */
export async function readSnapshot(git: Git, id: string): Promise<Snapshot | undefined> {
  const [tree, object] = await Promise.all([
    git('rev-parse', '--verify', '--end-of-options', `${id}^{tree}`).catch(() => undefined),
    git('cat-file', '--end-of-options', 'commit', id).catch(() => ''),
  ])
  if (tree === undefined) return undefined
  const message = parseLeniently(messageSchema, object.slice(object.indexOf('\n\n')))
  return { tree: tree.trim(), takenAt: 0, unstored: [], ...message }
}
