import { existsSync } from 'node:fs'
import { join, relative, resolve, sep } from 'node:path'
import { ClaudeError } from '../error.js'
import { refuseUnknown } from '../known-options.js'
import { isInside, realPath } from '../paths.js'
import { createReadCheck } from '../project/read-rules.js'
import { branchOf, findCheckout, readGitFile } from './checkout.js'
import { type Git, type GitOptions, gitIn } from './run-git.js'
import { excluding, listFiles, withScratchIndex } from './scratch-index.js'

interface ChangesOptions extends GitOptions {
  /** The commit to compare with. By default what `findBase` gives. */
  base?: string
  /** What `takeSnapshot` gave. It takes the place of `base` for as long as git keeps it. */
  snapshot?: string
  /** Files or folders to give the diff of. */
  paths?: string[]
  /** Rules that refuse, beside those of the user's and the project's settings. */
  disallowedTools?: string[]
}

export interface ChangedFile {
  /** From `cwd`, with forward slashes. */
  path: string
  status: 'added' | 'deleted' | 'modified'
  /** Lines. A binary file has none. */
  added?: number
  removed?: number
  /** A rule forbids reading it, so it is left out of the diff. */
  denied?: true
}

export interface Changes {
  branch: string | undefined
  base: string
  /** With `paths`, only those files. */
  files: ChangedFile[]
  diff?: string
}

const STATUSES: Record<string, ChangedFile['status']> = { A: 'added', D: 'deleted' }
const DIFF_FLAGS = ['--relative', '--no-renames', '--no-ext-diff', '--no-textconv', '--no-color', '--submodule=short']

/** The commit from which Claude Code made this worktree, else the one that is checked out. Outside git there is none. */
export async function findBase(cwd: string, options: GitOptions = {}): Promise<string | undefined> {
  refuseUnknown(options, ['env', 'signal'])
  const checkout = findCheckout(realPath(cwd))
  if (!checkout) return undefined
  const git = gitIn(cwd, options)
  // Before the first commit, the empty tree stands in for it.
  const head = (): Promise<string> =>
    git('rev-parse', '--verify', 'HEAD').catch(() => git('hash-object', '-t', 'tree', '--stdin'))
  return readGitFile(join(checkout.gitDir, 'CLAUDE_BASE')) ?? (await head()).trim()
}

/** What differs from `base` in and below a folder: committed, uncommitted and new files alike. It changes nothing. */
export async function readChanges(folder: string, options: ChangesOptions = {}): Promise<Changes> {
  refuseUnknown(options, ['base', 'snapshot', 'paths', 'disallowedTools', 'env', 'signal'])
  const { paths, disallowedTools = [], env, signal } = options
  const cwd = realPath(folder)
  const checkout = existsSync(cwd) ? findCheckout(cwd) : undefined
  const commit = checkout && (options.base ?? (await findBase(cwd, { env, signal })))
  if (!checkout || !commit) throw new ClaudeError('BAD_OPTION', `${cwd} is not a folder in a git repository.`)
  const chosen = paths?.map((path) => `:(literal)${pathInside(cwd, path)}`) ?? []
  const isDenied = await createReadCheck(cwd, disallowedTools, env)

  return withScratchIndex(cwd, checkout, options, async (git) => {
    await noteNewFiles(git)
    const base = (await ifStillStored(git, options.snapshot)) ?? commit
    const diff = (flags: string[], pathspecs: string[]): Promise<string> =>
      git('diff', ...DIFF_FLAGS, ...flags, '--end-of-options', base, '--', ...pathspecs)
    const files = parseFiles(await diff(['--raw', '--numstat', '-z'], chosen)).map(
      (file): ChangedFile => (isDenied(join(cwd, file.path)) ? { ...file, denied: true } : file),
    )
    const changes = { branch: branchOf(checkout), base, files }
    if (chosen.length === 0) return changes
    const excluded = excluding(files.filter(({ denied }) => denied).map(({ path }) => path))
    return { ...changes, diff: await diff(['--src-prefix=a/', '--dst-prefix=b/'], [...chosen, ...excluded]) }
  })
}

function pathInside(cwd: string, path: string): string {
  const absolute = resolve(cwd, path)
  if (!isInside(cwd, absolute)) throw new ClaudeError('BAD_OPTION', `${path} is outside ${cwd}.`)
  return relative(cwd, absolute).replaceAll(sep, '/') || '.'
}

/** `git diff` passes over files that are not in the index. */
async function noteNewFiles(git: Git): Promise<void> {
  const { files, repositories } = await listFiles(git, '--others')
  if (files.length > 0) await git('add', '--intent-to-add', '--', '.', ...excluding(repositories))
}

/** Git deletes what nothing refers to, by default after two weeks. */
async function ifStillStored(git: Git, snapshot: string | undefined): Promise<string | undefined> {
  if (snapshot === undefined) return undefined
  return git('cat-file', '-e', '--end-of-options', snapshot).then(
    () => snapshot,
    () => undefined,
  )
}

/** `--raw` gives two fields for each file, its status and its path. `--numstat` then gives one, with the lines. */
function parseFiles(output: string): ChangedFile[] {
  const fields = output.split('\0').slice(0, -1)
  const statuses = new Map<string | undefined, ChangedFile['status'] | undefined>()
  let at = 0
  for (; fields[at]?.startsWith(':'); at += 2) statuses.set(fields[at + 1], STATUSES[fields[at]?.at(-1) ?? ''])
  return fields.slice(at).map((numstat) => {
    const [added, removed, ...name] = numstat.split('\t')
    const path = name.join('\t')
    const lines = added !== '-' && { added: Number(added), removed: Number(removed) }
    return { path, status: statuses.get(path) ?? 'modified', ...lines }
  })
}
