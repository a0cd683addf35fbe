import { readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import type { Metafile } from 'esbuild'
import { readManifest } from './workspaces.js'

/** A package may keep its licences in a folder. */
const filesAt = (path: string): string[] =>
  statSync(path).isDirectory() ? readdirSync(path).flatMap((name) => filesAt(join(path, name))) : [path]

/** Code that is bundled keeps its notice. */
export function writeLicences({ inputs }: Metafile): void {
  const folders = Object.keys(inputs).flatMap((file) => /^[^:]*node_modules\/(?:@[^/]+\/)?[^/]+/.exec(file)?.[0] ?? [])
  const notices = [...new Set(folders)].sort().map((folder) => {
    const files = readdirSync(folder)
      .filter((name) => /^(?:licen[cs]e|notice)/i.test(name))
      .flatMap((name) => filesAt(join(folder, name)))
    const { name, license } = readManifest(folder)
    return [`## ${name} (${license})`, ...files.map((file) => readFileSync(file, 'utf8').trim())].join('\n\n')
  })
  if (notices.length > 0) writeFileSync('dist/THIRD-PARTY-NOTICES.md', `${notices.join('\n\n')}\n`)
}
