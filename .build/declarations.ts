import { execFileSync } from 'node:child_process'
import { readFileSync, rmSync, writeFileSync } from 'node:fs'
import { basename, dirname, join, relative, resolve } from 'node:path'
import { filesIn, root } from './workspaces.js'

const specifier = (from: string, to: string): string => `./${relative(from, to).replaceAll('\\', '/')}`

/** Declarations of bundled workspaces ship too, and are imported by path: those packages are not installed. */
export function emitDeclarations(workspaces: string[]): void {
  const outDir = resolve('dist/types')
  const indexOf = (folder: string): string => join(outDir, relative(root, folder), 'src/index.js')
  const compilerOptions = { noEmit: false, declaration: true, emitDeclarationOnly: true, rootDir: root, outDir }
  const project = { extends: join(root, 'tsconfig.json'), compilerOptions, include: [], files: ['../src/index.ts'] }
  writeFileSync('dist/tsconfig.json', JSON.stringify(project))
  execFileSync(process.execPath, [join(root, 'node_modules/typescript/bin/tsc'), '-p', 'dist'], { stdio: 'inherit' })
  rmSync('dist/tsconfig.json')
  for (const file of filesIn(outDir, '.d.ts')) {
    const byPath = (text: string, folder: string): string =>
      text.replace(
        new RegExp(`(?<=['"])@sluice-mcp/${basename(folder)}(?=['"])`, 'g'),
        specifier(dirname(file), indexOf(folder)),
      )
    writeFileSync(file, workspaces.reduce(byPath, readFileSync(file, 'utf8')))
  }
  writeFileSync('dist/index.d.ts', `export * from '${specifier('dist', indexOf(process.cwd()))}'\n`)
}
