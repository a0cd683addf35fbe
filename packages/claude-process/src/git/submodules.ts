import { existsSync } from 'node:fs'
import { join } from 'node:path'
import { realPath } from '../paths.js'
import { type GitOptions, gitIn } from './run-git.js'

const SUBMODULE_MODE = '160000 '

/** The folders of the submodules that are checked out in and below a folder, without their own submodules. */
export async function listSubmodules(folder: string, options: GitOptions): Promise<string[]> {
  const index = await gitIn(folder, options)('ls-files', '--stage', '-z')
  return index
    .split('\0')
    .filter((entry) => entry.startsWith(SUBMODULE_MODE))
    .map((entry) => join(folder, entry.slice(entry.indexOf('\t') + 1)))
    .filter((submodule) => existsSync(join(submodule, '.git')) && realPath(submodule) === submodule)
}
