// A worktree has its own clone of each submodule, which goes when the worktree does.
import { existsSync, readdirSync } from 'node:fs'
import { join, relative, sep } from 'node:path'
import { isInside } from '../paths.js'
import { type Checkout, findCheckout, homeOf } from './checkout.js'
import { type Git, type GitOptions, gitIn } from './run-git.js'
import { listSubmodules } from './submodules.js'

interface NestedRepository {
  name: string
  gitDir: string
  /** The git folder of the same repository in the main checkout. It need not exist. */
  original: string
}

/** The repositories within a worktree that hold commits which neither a remote nor the main checkout's clone has. */
export async function unmergedRepositories(checkout: Checkout, options: GitOptions): Promise<string[]> {
  const repositories = [
    ...modulesIn(join(checkout.gitDir, 'modules'), join(checkout.commonDir, 'modules'), ''),
    ...(await embeddedIn(checkout.root, checkout, options)),
  ]
  const names: string[] = []
  for (const repository of repositories) {
    if (await hasOwnCommits(repository, options)) names.push(repository.name)
  }
  return names
}

/** Git keeps a submodule here also when it is no longer checked out. Its name can have slashes. */
function modulesIn(folder: string, originals: string, prefix: string): NestedRepository[] {
  if (!existsSync(folder)) return []
  return readdirSync(folder, { withFileTypes: true })
    .filter((entry) => entry.isDirectory())
    .flatMap(({ name }) => {
      const gitDir = join(folder, name)
      const original = join(originals, name)
      if (!existsSync(join(gitDir, 'HEAD'))) return modulesIn(gitDir, original, `${prefix}${name}/`)
      return withModules({ name: prefix + name, gitDir, original })
    })
}

function withModules(repository: NestedRepository): NestedRepository[] {
  const { name, gitDir, original } = repository
  return [repository, ...modulesIn(join(gitDir, 'modules'), join(original, 'modules'), `${name}/`)]
}

/** Repositories that were made in place and then added have their git folder among the files. */
async function embeddedIn(folder: string, worktree: Checkout, options: GitOptions): Promise<NestedRepository[]> {
  const found: NestedRepository[] = []
  for (const submodule of await listSubmodules(folder, options)) {
    const name = relative(worktree.root, submodule).replaceAll(sep, '/')
    const gitDir = findCheckout(submodule)?.gitDir
    const original = join(homeOf(worktree), name, '.git')
    if (gitDir && isInside(worktree.root, gitDir)) found.push(...withModules({ name, gitDir, original }))
    found.push(...(await embeddedIn(submodule, worktree, options)))
  }
  return found
}

async function hasOwnCommits({ gitDir, original }: NestedRepository, options: GitOptions): Promise<boolean> {
  const objects = join(original, 'objects')
  const hasOriginal = existsSync(objects)
  const tips = hasOriginal ? await gitAt(original, options)('rev-list', '--no-walk', '--all') : ''
  const input = tips.replace(/^(?=.)/gm, '^')
  const git = gitAt(gitDir, { ...options, input }, hasOriginal ? objects : undefined)
  return (await git('rev-list', '--max-count=1', '--stdin', '--all', '--not', '--remotes')) !== ''
}

/** The working tree that its config names may be gone. */
function gitAt(gitDir: string, options: GitOptions & { input?: string }, moreObjects?: string): Git {
  return gitIn(gitDir, options, {
    GIT_DIR: gitDir,
    GIT_WORK_TREE: gitDir,
    GIT_ALTERNATE_OBJECT_DIRECTORIES: moreObjects && JSON.stringify(moreObjects),
  })
}
