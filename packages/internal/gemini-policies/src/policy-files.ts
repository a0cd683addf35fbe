import { readdirSync, statSync } from 'node:fs'
import { join, resolve } from 'node:path'
import { type Environment, expandHome } from '@sluice-mcp/find-program'

export interface Surroundings {
  /** The home folder as Gemini CLI sees it. */
  home: string
  cwd: string
  env: Environment
}

/** The policy files at these paths, which are files or folders, written as in Gemini CLI's `policyPaths`. */
export function policyFiles(paths: string[], { home, cwd, env }: Surroundings): string[] {
  return paths
    .map((path) => path.replace(/\$\{?(\w+)\}?/g, (whole, name: string) => env[name] ?? whole))
    .map((path) => expandHome(path, home))
    .flatMap((path) => filesAt(resolve(cwd, path)))
    .filter((file) => file.endsWith('.toml'))
}

function filesAt(path: string): string[] {
  const found = statSync(path, { throwIfNoEntry: false })
  if (!found) return []
  return found.isDirectory() ? readdirSync(path).map((name) => join(path, name)) : [path]
}
