import { existsSync } from 'node:fs'
import { cp, mkdtemp, rm } from 'node:fs/promises'
import { tmpdir } from 'node:os'
import { join, relative, resolve, sep } from 'node:path'
import { ClaudeError } from '../error.js'
import { refuseUnknown } from '../known-options.js'
import { isInside, realPath } from '../paths.js'
import { createReadCheck } from '../project/read-rules.js'
import { branchOf, type Checkout, findCheckout, readGitFile } from './checkout.js'
import { type Git, type GitOptions, gitIn } from './run-git.js'

interface ChangesOptions extends GitOptions {
  /** The commit to compare with. By default what `findBase` gives. */
  base?: string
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
  return readGitFile(join(checkout.gitDir, 'CLAUDE_BASE')) ?? head()
}

/** What differs from `base` in and below a folder: committed, uncommitted and new files alike. It changes nothing. */
export async function readChanges(folder: string, options: ChangesOptions = {}): Promise<Changes> {
  refuseUnknown(options, ['base', 'paths', 'disallowedTools', 'env', 'signal'])
  const { paths, disallowedTools = [], env, signal } = options
  const cwd = realPath(folder)
  const checkout = existsSync(cwd) ? findCheckout(cwd) : undefined
  const base = checkout && (options.base ?? (await findBase(cwd, { env, signal })))
  if (!checkout || !base) throw new ClaudeError('BAD_OPTION', `${cwd} is not a folder in a git repository.`)
  const chosen = paths?.map((path) => `:(literal)${pathInside(cwd, path)}`) ?? []
  const isDenied = await createReadCheck(cwd, disallowedTools, env)

  return withNewFiles(cwd, checkout, options, async (git) => {
    const diff = (flags: string[], pathspecs: string[]): Promise<string> =>
      git('diff', ...DIFF_FLAGS, ...flags, '--end-of-options', base, '--', ...pathspecs)
    const files = parseFiles(await diff(['--raw', '--numstat', '-z'], chosen)).map(
      (file): ChangedFile => (isDenied(join(cwd, file.path)) ? { ...file, denied: true } : file),
    )
    const changes = { branch: branchOf(checkout), base, files }
    if (chosen.length === 0) return changes
    const excluded = files.filter(({ denied }) => denied).map(({ path }) => `:(exclude,literal)${path}`)
    return { ...changes, diff: await diff(['--src-prefix=a/', '--dst-prefix=b/'], [...chosen, ...excluded]) }
  })
}

function pathInside(cwd: string, path: string): string {
  const absolute = resolve(cwd, path)
  if (!isInside(cwd, absolute)) throw new ClaudeError('BAD_OPTION', `${path} is outside ${cwd}.`)
  return relative(cwd, absolute).replaceAll(sep, '/') || '.'
}

/** `git diff` passes over files that are not in the index, so they are noted in a copy of it. */
async function withNewFiles<Value>(
  cwd: string,
  { gitDir }: Checkout,
  options: GitOptions,
  use: (git: Git) => Promise<Value>,
): Promise<Value> {
  const folder = await mkdtemp(join(tmpdir(), 'claude-changes-'))
  try {
    const index = join(folder, 'index')
    // By the index's own time, git tells which files it has to look at again.
    if (existsSync(join(gitDir, 'index'))) await cp(join(gitDir, 'index'), index, { preserveTimestamps: true })
    const git = gitIn(cwd, options, { GIT_INDEX_FILE: index })
    // A name that ends in a slash is another repository, such as a worktree.
    const untracked = (await git('ls-files', '--others', '--exclude-standard', '-z')).split('\0').filter(Boolean)
    const nested = untracked.filter((path) => path.endsWith('/')).map((path) => `:(exclude,literal)${path}`)
    if (untracked.length > nested.length) await git('add', '--intent-to-add', '--', '.', ...nested)
    return await use(git)
  } finally {
    await rm(folder, { recursive: true, force: true })
  }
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
