import { existsSync } from 'node:fs'
import { homedir } from 'node:os'
import { basename, dirname, join, resolve } from 'node:path'
import { foldersUpFrom, withHome } from '@sluice-mcp/user-files/paths'
import type { ShellState } from '../shell/shell.js'

export interface Project {
  /** Where servers run, whichever subfolder the command is typed in. */
  folder: string
  /** Unset when the user's own file applies. */
  config?: string
  /** The file was found, not named, so it needs consent. */
  found: boolean
}

export function findProject({ cwd, env }: Pick<ShellState, 'cwd' | 'env'>, flag: string | undefined): Project {
  const home = homedir()
  // A `.claude` folder is part of a project, never one itself.
  const folders = foldersUpFrom(cwd).filter((folder) => basename(folder) !== '.claude')
  const named = flag ?? (env.SLUICE_CONFIG || undefined)
  const config = named === undefined ? undefined : resolve(cwd, withHome(named))
  for (const folder of folders) {
    // The one in the home folder's `.claude` is the user's own.
    const files = [...(folder === home ? [] : [join(folder, '.claude', '.mcp.json')]), join(folder, '.mcp.json')]
    const file = files.find((path) => (config ? path === config : existsSync(path)))
    if (file) return { folder, config: file, found: !config }
  }
  // A server that is given "." must not get the whole home folder, just because dotfiles are kept in git.
  const above = foldersUpFrom(home)
  const isRoot = (folder: string): boolean =>
    (config && folder === dirname(config)) || ['.git', '.claude'].some((mark) => existsSync(join(folder, mark)))
  return { folder: folders.find((folder) => !above.includes(folder) && isRoot(folder)) ?? cwd, config, found: false }
}
