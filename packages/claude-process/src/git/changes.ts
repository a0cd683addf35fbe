import { existsSync } from 'node:fs'
import { join, relative, resolve, sep } from 'node:path'
import { ClaudeError } from '../error.js'
import { refuseUnknown } from '../known-options.js'
import { isInside, realPath } from '../paths.js'
import { createReadCheck } from '../project/read-rules.js'
import { EMPTY_TREE, emptyTree, findBase, treeOf } from './base.js'
import { type ChangedFile, parseFiles } from './changed-files.js'
import { branchOf, type Checkout, findCheckout } from './checkout.js'
import { discountEarlierFiles } from './earlier-files.js'
import { changedSubmodules, otherRepositories } from './nested-repositories.js'
import type { Git, GitOptions } from './run-git.js'
import { addFlags, excluding, type FileList, listFiles, withScratchIndex } from './scratch-index.js'
import { readSnapshot, type Snapshot } from './snapshot.js'
import { findUpstream, withUpstream } from './upstream.js'

interface ChangesOptions extends GitOptions {
  /** The commit to compare with. By default what `findBase` gives. */
  base?: string
  /** What `takeSnapshot` gave. It takes the place of `base` for as long as git keeps it. */
  snapshot?: string
  /** Leaves out what a merge, a rebase or a pull brought in. It is the default without `base`. */
  ownOnly?: boolean
  /** Files or folders to give the diff of. */
  paths?: string[]
  /** Rules that refuse, beside those of the user's and the project's settings. */
  disallowedTools?: string[]
}

export interface Changes {
  branch: string | undefined
  base: string
  /** With `paths`, only those files. */
  files: ChangedFile[]
  /** Changed submodules and untracked repositories, whose own files are not among `files`. */
  nestedRepositories?: string[]
  diff?: string
}

const DIFF_FLAGS = ['--relative', '--no-renames', '--no-ext-diff', '--no-textconv', '--no-color', '--submodule=short']

/** What differs from `base` in and below a folder: committed, uncommitted and new files alike. It changes nothing. */
export async function readChanges(folder: string, options: ChangesOptions = {}): Promise<Changes> {
  refuseUnknown(options, ['base', 'snapshot', 'ownOnly', 'paths', 'disallowedTools', 'env', 'signal'])
  const { paths, ownOnly = options.base === undefined, disallowedTools = [], env, signal } = options
  const cwd = realPath(folder)
  const checkout = existsSync(cwd) ? findCheckout(cwd) : undefined
  const given = checkout && (options.base ?? (await findBase(cwd, { env, signal })))
  if (!checkout || !given) throw new ClaudeError('BAD_OPTION', `${cwd} is not a folder in a git repository.`)
  const chosen = paths?.map((path) => `:(literal)${pathInside(cwd, path)}`) ?? []
  const isDenied = await createReadCheck(cwd, disallowedTools, env)

  return withScratchIndex(cwd, checkout, options, async (git, gitWithInput) => {
    const untracked = await noteNewFiles(git, checkout)
    const commit = given === EMPTY_TREE ? await emptyTree(git) : given
    const snapshot = options.snapshot === undefined ? undefined : await readSnapshot(git, options.snapshot)
    const tree = await startingTree(git, commit, snapshot)
    const upstream = ownOnly ? await findUpstream(git, checkout, commit) : []
    const base = upstream.length > 0 ? await withUpstream(checkout, { commit, tree }, upstream, options) : tree
    const diff = (flags: string[], pathspecs: string[]): Promise<string> =>
      git('diff', ...DIFF_FLAGS, ...flags, '--end-of-options', base, '--', ...pathspecs)

    const differing = parseFiles(await diff(['--raw', '--numstat', '-z'], chosen))
    const changed = snapshot
      ? await discountEarlierFiles(differing, { git, cwd, commit, snapshot, untracked: untracked.files })
      : differing
    const files = changed.map(
      (file): ChangedFile => (isDenied(join(cwd, file.path)) ? { ...file, denied: true } : file),
    )
    const nestedRepositories = [
      ...(await changedSubmodules(git, cwd, base, options)),
      ...otherRepositories(untracked.repositories, cwd, checkout),
    ]
    const changes = {
      branch: branchOf(checkout),
      base,
      files,
      ...(nestedRepositories.length > 0 && { nestedRepositories }),
    }
    if (chosen.length === 0) return changes

    // Only the entries that are still as git gave them have a diff that is true and may be read.
    const listed = new Set(files)
    const hidden = differing.filter((file) => !listed.has(file))
    const excluded = await leaveOut(hidden, gitWithInput)
    return { ...changes, diff: await diff(['--src-prefix=a/', '--dst-prefix=b/'], [...chosen, ...excluded]) }
  })
}

/** The commit, unless the snapshot has other files. */
async function startingTree(git: Git, commit: string, snapshot: Snapshot | undefined): Promise<string> {
  return snapshot && snapshot.tree !== (await treeOf(git, commit)) ? snapshot.tree : commit
}

/** Gives the pathspecs that keep files out of a diff. Added ones can be too many for that, so they leave the index. */
async function leaveOut(files: ChangedFile[], gitWithInput: (input: string) => Git): Promise<string[]> {
  const added = files.filter(({ status }) => status === 'added').map(({ path }) => `${path}\0`)
  if (added.length > 0) await gitWithInput(added.join(''))('update-index', '--force-remove', '-z', '--stdin')
  return excluding(files.filter(({ status }) => status !== 'added').map(({ path }) => path))
}

function pathInside(cwd: string, path: string): string {
  const absolute = resolve(cwd, path)
  if (!isInside(cwd, absolute)) throw new ClaudeError('BAD_OPTION', `${path} is outside ${cwd}.`)
  return relative(cwd, absolute).replaceAll(sep, '/') || '.'
}

/** `git diff` passes over files that are not in the index. */
async function noteNewFiles(git: Git, checkout: Checkout): Promise<FileList> {
  const untracked = await listFiles(git, '--others')
  const pathspecs = ['.', ...excluding(untracked.repositories)]
  if (untracked.files.length > 0) await git('add', '--intent-to-add', ...addFlags(checkout), '--', ...pathspecs)
  return untracked
}
