// An entry outlives the Node and the Sluice that wrote it, so it names them by paths that an upgrade keeps.
import { basename, join } from 'node:path'
import { pathFolders } from '@sluice-mcp/find-program'
import { realPath } from '@sluice-mcp/user-files'

/** A version, a Nix or Snap revision, or a folder that lives as long as one shell or one package script. */
const SHORT_LIVED = /\d+\.\d+\.\d+|\/nix\/store\/|\/snap\/[^/]+\/\d|fnm_multishells|node_modules[\\/]\.bin/

/** How package managers link to the version in use. */
const LINKS: [versioned: RegExp, link: string][] = [
  [/\/Cellar\/([^/]+)\/[^/]+/, '/opt/$1'], // Homebrew
  [/\/Cellar\/[^/]+\/[^/]+/, ''],
  [/node-versions([\\/])[^\\/]+[\\/]installation/, 'aliases$1default'], // fnm
  [/(installs[\\/]node[\\/]\d+)\.[\d.]+/, '$1'], // mise
  [/([\\/]node[\w-]*[\\/])\d[\d.]*(?=[\\/])/, '$1current'], // Snap and Scoop
  [/\.pnpm[\\/][^\\/]+[\\/]node_modules[\\/]/, ''], // pnpm
]

/** Another path to the same file that has no version in it, if there is one. */
export function stablePath(file: string, env: Record<string, string | undefined> = { PATH: '' }): string {
  const onPath = pathFolders(env).map((folder) => join(folder, basename(file)))
  const candidates = [file, ...onPath, ...LINKS.map(([versioned, link]) => file.replace(versioned, link))]
  return candidates.find((path) => !SHORT_LIVED.test(path) && leadsTo(path, file)) ?? file
}

function leadsTo(path: string, file: string): boolean {
  try {
    return realPath(path) === realPath(file)
  } catch {
    // A folder on the PATH may be closed to this user.
    return false
  }
}
