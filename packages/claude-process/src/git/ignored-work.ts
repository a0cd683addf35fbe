import { readFileSync } from 'node:fs'
import { basename, join } from 'node:path'
import { statIfAny } from '../paths.js'

/** Dependencies and caches. `dist` or `build` is not among them: a session may have put there what it was asked to make. */
const GENERATED = new Set([
  ...['node_modules', '.next', '.nuxt', '.svelte-kit', '.turbo'],
  ...['.venv', 'venv', '__pycache__', '.pytest_cache', '.mypy_cache', '.ruff_cache', '.tox', '.gradle', '.DS_Store'],
])
const MAX_COMPARED_BYTES = 16 * 2 ** 20

/** Of a worktree's ignored paths, those that may exist nowhere else, such as a new `.env` or a database. */
export function ignoredWork(paths: string[], worktree: string, mainRoot: string): string[] {
  return paths
    .filter((path) => !GENERATED.has(basename(path)))
    .filter((path) => !isCopy(join(worktree, path), join(mainRoot, path)))
}

function isCopy(copy: string, original: string): boolean {
  const canCompare = [copy, original].map(statIfAny).every((stat) => stat?.isFile() && stat.size <= MAX_COMPARED_BYTES)
  return canCompare && readFileSync(copy).equals(readFileSync(original))
}
