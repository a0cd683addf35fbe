// A snapshot holds no ignored or denied file, and `git diff` sees no ignored one. So such a file can look added or
// deleted although nobody touched it.
import { lstatSync } from 'node:fs'
import { join } from 'node:path'
import type { ChangedFile } from './changed-files.js'
import { type Git, splitPaths } from './run-git.js'
import type { Snapshot } from './snapshot.js'

interface Comparison {
  git: Git
  cwd: string
  snapshot: Snapshot
  /** The one on which the snapshot was taken. */
  commit: string
  /** The files that are now neither tracked nor ignored. */
  untracked: string[]
}

/** Drops such files. One that was written since is `modified`, with no lines. One that git now tracks stays `added`. */
export async function discountEarlierFiles(files: ChangedFile[], comparison: Comparison): Promise<ChangedFile[]> {
  const { git, cwd, snapshot, commit } = comparison
  const flags = ['--name-only', '-z', '--relative', '--no-renames', '--diff-filter=A']
  const uncommitted = new Set(splitPaths(await git('diff', ...flags, '--end-of-options', commit, snapshot.tree, '--')))
  const unstored = new Set(snapshot.unstored)
  const untracked = new Set(comparison.untracked)

  return files.flatMap((file): ChangedFile[] => {
    const { path, status } = file
    const changedAt = lastChange(join(cwd, path))
    if (changedAt === undefined) return [file]
    if (status === 'deleted') return uncommitted.has(path) ? [] : [file]
    if (status === 'added' && !untracked.has(path)) return [file]
    const wasUnstored = [path, ...foldersOf(path)].some((name) => unstored.has(name))
    if (wasUnstored && changedAt < snapshot.takenAt) return []
    return status === 'added' && unstored.has(path) ? [{ path, status: 'modified' }] : [file]
  })
}

/** As git names them: `./`, `a/` and `a/b/` for `a/b/c`. */
function foldersOf(path: string): string[] {
  return ['./', ...[...path.matchAll(/\//g)].map(({ index }) => path.slice(0, index + 1))]
}

/** `undefined` where there is no file. Unlike the time of modification, no program can set this one back. */
function lastChange(path: string): number | undefined {
  try {
    const stat = lstatSync(path)
    return stat.isDirectory() ? undefined : stat.ctimeMs
  } catch {
    return undefined
  }
}
