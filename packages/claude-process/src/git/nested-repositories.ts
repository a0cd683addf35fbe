import { join, relative, sep } from 'node:path'
import { type Checkout, findCheckout } from './checkout.js'
import { type Git, type GitOptions, splitPaths } from './run-git.js'
import { listSubmodules } from './submodules.js'

/** The submodules that differ from `base`, if only by a new file. */
export async function changedSubmodules(git: Git, cwd: string, base: string, options: GitOptions): Promise<string[]> {
  const folders = await listSubmodules(cwd, options)
  if (folders.length === 0) return []
  const pathspecs = folders.map((folder) => `:(literal)${relative(cwd, folder).replaceAll(sep, '/')}`)
  const flags = ['--name-only', '-z', '--relative', '--no-renames', '--ignore-submodules=none']
  return splitPaths(await git('diff', ...flags, '--end-of-options', base, '--', ...pathspecs))
}

/** Of the untracked repositories in `cwd`, those that are not worktrees of this one. */
export function otherRepositories(paths: string[], cwd: string, { commonDir }: Checkout): string[] {
  return paths
    .map((path) => path.replace(/\/$/, ''))
    .filter((path) => findCheckout(join(cwd, path))?.commonDir !== commonDir)
}
