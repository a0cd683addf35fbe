import { existsSync } from 'node:fs'
import { cp, mkdtemp, rm } from 'node:fs/promises'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import type { Checkout } from './checkout.js'
import { filterOverrides } from './own-filters.js'
import { type Git, type GitOptions, gitIn, splitPaths } from './run-git.js'

/** Gives `use` a git that works on a copy of the index, so that it can add files and the user's index stays as it is. */
export async function withScratchIndex<Value>(
  cwd: string,
  { root, gitDir }: Checkout,
  options: GitOptions,
  use: (git: Git, gitWithInput: (input: string) => Git) => Promise<Value>,
): Promise<Value> {
  const config = await filterOverrides(root, options)
  const folder = await mkdtemp(join(tmpdir(), 'claude-changes-'))
  try {
    const index = join(folder, 'index')
    // By the index's own time, git tells which files it has to look at again.
    if (existsSync(join(gitDir, 'index'))) await cp(join(gitDir, 'index'), index, { preserveTimestamps: true })
    const gitWithInput = (input: string): Git => gitIn(cwd, { ...options, config, input }, { GIT_INDEX_FILE: index })
    return await use(gitWithInput(''), gitWithInput)
  } finally {
    await rm(folder, { recursive: true, force: true })
  }
}

export interface FileList {
  files: string[]
  repositories: string[]
}

/** The files that `git ls-files` gives with these flags, and the other repositories, such as worktrees, among them. */
export async function listFiles(git: Git, ...flags: string[]): Promise<FileList> {
  const paths = splitPaths(await git('ls-files', ...flags, '--exclude-standard', '-z'))
  return {
    files: paths.filter((path) => !path.endsWith('/')),
    repositories: paths.filter((path) => path.endsWith('/')),
  }
}

/** Without `--sparse`, `git add` refuses a file outside a sparse checkout. Git before 2.34 does not know the flag. */
export function addFlags({ gitDir }: Checkout): string[] {
  return existsSync(join(gitDir, 'info', 'sparse-checkout')) ? ['--sparse'] : []
}

export const excluding = (paths: string[]): string[] => paths.map((path) => `:(exclude,literal)${path}`)
