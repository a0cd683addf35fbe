import { existsSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import type { Metafile } from 'esbuild'
import { readManifest } from './workspaces.js'

/** A package may keep its licences in a folder. */
const filesAt = (path: string): string[] =>
  statSync(path).isDirectory() ? readdirSync(path).flatMap((name) => filesAt(join(path, name))) : [path]

const NOTICES = 'dist/THIRD-PARTY-NOTICES.md'
const SEPARATOR = '\n\n<!-- next package -->\n\n'

function noticeOf(folder: string): string {
  const files = readdirSync(folder)
    .filter((name) => /^(?:licen[cs]e|notice)/i.test(name))
    .flatMap((name) => filesAt(join(folder, name)))
  const { name, license } = readManifest(folder)
  return [`## ${name} (${license})`, ...files.map((file) => readFileSync(file, 'utf8').trim())].join('\n\n')
}

/** Code that is bundled keeps its notice, also when it comes inside another workspace's bundle. */
export function writeLicences({ inputs }: Metafile, bundledWorkspaces: string[]): void {
  const folders = Object.keys(inputs).flatMap((file) => /^[^:]*node_modules\/(?:@[^/]+\/)?[^/]+/.exec(file)?.[0] ?? [])
  const inherited = bundledWorkspaces
    .map((folder) => join(folder, NOTICES))
    .filter((file) => existsSync(file))
    .flatMap((file) => readFileSync(file, 'utf8').trim().split(SEPARATOR))
  const notices = [...new Set([...[...new Set(folders)].map(noticeOf), ...inherited])].sort()
  if (notices.length > 0) writeFileSync(NOTICES, `${notices.join(SEPARATOR)}\n`)
}
