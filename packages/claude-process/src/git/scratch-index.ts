import { existsSync } from 'node:fs'
import { cp, mkdtemp, rm } from 'node:fs/promises'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import type { Checkout } from './checkout.js'
import { filterOverrides } from './own-filters.js'
import { type Git, type GitOptions, gitIn } from './run-git.js'

/** Gives `use` a git that works on a copy of the index, so that it can add files and the user's index stays as it is. */
export async function withScratchIndex<Value>(
  cwd: string,
  { root, gitDir }: Checkout,
  options: GitOptions,
  use: (git: Git) => Promise<Value>,
): Promise<Value> {
  const config = await filterOverrides(root, options)
  const folder = await mkdtemp(join(tmpdir(), 'claude-changes-'))
  try {
    const index = join(folder, 'index')
    // By the index's own time, git tells which files it has to look at again.
    if (existsSync(join(gitDir, 'index'))) await cp(join(gitDir, 'index'), index, { preserveTimestamps: true })
    return await use(gitIn(cwd, { ...options, config }, { GIT_INDEX_FILE: index }))
  } finally {
    await rm(folder, { recursive: true, force: true })
  }
}

/** The files that `git ls-files` gives with these flags, and the other repositories, such as worktrees, among them. */
export async function listFiles(git: Git, ...flags: string[]): Promise<{ files: string[]; repositories: string[] }> {
  const paths = (await git('ls-files', ...flags, '--exclude-standard', '-z')).split('\0').filter(Boolean)
  return {
    files: paths.filter((path) => !path.endsWith('/')),
    repositories: paths.filter((path) => path.endsWith('/')),
  }
}

export const excluding = (paths: string[]): string[] => paths.map((path) => `:(exclude,literal)${path}`)
