// A filter is a program that git runs on a file to compare it. The user's own, such as LFS, may run. Those that a
// repository's config names may not: the folder can be a download, and no option of git turns them off.
import { ClaudeError } from '../error.js'
import { type GitOptions, gitIn } from './run-git.js'
import { listSubmodules } from './submodules.js'

const SETTING = /([^\0]*)\0([^\0\n]*)\n?([^\0]*)\0/g
const FILTER_KEY = /^filter\..*\.(clean|smudge|process|required)$/s
const USER_SCOPES = ['system', 'global']

/** The `config` that turns off the filters of the checkout at `root`, and of its submodules, which git looks into. */
export async function filterOverrides(root: string, options: GitOptions): Promise<string[]> {
  const git = gitIn(root, options)
  const [config, submodules] = await Promise.all([
    git('config', '--list', '--show-scope', '-z'),
    listSubmodules(root, options),
  ])
  const overrides = overridesFor(config, root)
  for (const submodule of submodules) overrides.push(...(await filterOverrides(submodule, options)))
  return overrides
}

/** Sets each of the repository's filter keys back to the user's value, or to none. */
function overridesFor(config: string, root: string): string[] {
  const usersValues = new Map<string, string>()
  const overrides: string[] = []
  for (const [, scope = '', key = '', value = ''] of config.matchAll(SETTING)) {
    if (!FILTER_KEY.test(key)) continue
    if (USER_SCOPES.includes(scope)) usersValues.set(key, value)
    else if (/^[\w.-]+$/.test(key)) overrides.push(`${key}=${usersValues.get(key) ?? ''}`)
    // `git -c` cannot spell every name.
    else throw new ClaudeError('GIT_FAILED', `The git config of ${root} has ${key}, which cannot be turned off.`)
  }
  return overrides
}
