// Builds the workspace in the working folder into a flat `dist`:
//   src/index.ts           -> index.js, with declarations
//   src/**/X.entry.ts      -> X.js: bins, workers and other files that are started, not imported
//   examples/**/X.entry.ts -> X.js, in one piece
// `dependencies` stay imports. Whatever else the source imports is bundled.
import { execFileSync } from 'node:child_process'
import { existsSync, readdirSync, readFileSync, realpathSync, rmSync, writeFileSync } from 'node:fs'
import { basename, dirname, join, relative, resolve } from 'node:path'
import { fileURLToPath } from 'node:url'
import { type BuildOptions, build, type Plugin } from 'esbuild'

interface Manifest {
  bin?: Record<string, string>
  dependencies?: Record<string, string>
  devDependencies?: Record<string, string>
}

const root = dirname(fileURLToPath(import.meta.url))
const readManifest = (folder: string): Manifest => JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8'))
const filesIn = (folder: string, ending: string): string[] =>
  readdirSync(folder, { recursive: true, encoding: 'utf8' })
    .filter((file) => file.endsWith(ending))
    .map((file) => join(folder, file))
const entriesIn = (folder: string): [name: string, file: string][] =>
  filesIn(folder, '.entry.ts').map((file) => [basename(file, '.entry.ts'), file])
const specifier = (from: string, to: string): string => `./${relative(from, to).replaceAll('\\', '/')}`

/** A workspace and every workspace that is bundled into it. */
function bundledWorkspaces(folder: string): string[] {
  const bundled = Object.keys(readManifest(folder).devDependencies ?? {})
    .filter((name) => name.startsWith('@sluice-mcp/') && name !== '@sluice-mcp/test-kit')
    .flatMap((name) => bundledWorkspaces(realpathSync(join(folder, 'node_modules', name))))
  return [...new Set([folder, ...bundled])]
}

/** Bundled code brings its workers along, but not its bins. */
function entryPoints(workspaces: string[]): Record<string, string> {
  const entries = workspaces.flatMap((folder, position) =>
    entriesIn(join(folder, 'src')).filter(([name]) => position === 0 || !(name in (readManifest(folder).bin ?? {}))),
  )
  return { ...Object.fromEntries(entries), ...(existsSync('src/index.ts') && { index: 'src/index.ts' }) }
}

/** Declarations of bundled workspaces ship too, and are imported by path: those packages are not installed. */
function emitDeclarations(workspaces: string[]): void {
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

/** The 2.x SDK loads Ajv at start, to check results that Sluice passes on unchecked. */
const withoutAjv: Plugin = {
  name: 'without-ajv',
  setup(bundler) {
    bundler.onLoad({ filter: /@modelcontextprotocol[\\/]\w+[\\/]dist[\\/]shimsNode\.mjs$/ }, () => ({
      contents: `export const { process } = globalThis, CORS_IS_POSSIBLE = false
        export class DefaultJsonSchemaValidator {}`,
    }))
  },
}

/**
 * Importing one of Node's modules loads it at once, and with it all that its lazy exports stand for: 20 ms of a bin's
 * start. Here it is required instead, and for our own code, which imports by name, not before its first use.
 */
const lazyBuiltins: Plugin = {
  name: 'lazy-builtins',
  setup(bundler) {
    bundler.onResolve({ filter: /^node:/ }, ({ path, kind, importer }) => {
      if (kind !== 'import-statement') return undefined
      return { path, namespace: importer.includes('node_modules') ? 'builtin' : 'lazy-builtin' }
    })
    bundler.onLoad({ filter: /./, namespace: 'builtin' }, ({ path }) => ({
      contents: `module.exports = globalThis.process.getBuiltinModule('${path}')`,
    }))
    bundler.onLoad({ filter: /./, namespace: 'lazy-builtin' }, ({ path }) => ({
      contents: `let loaded
        const get = (_, name) => (loaded ??= globalThis.process.getBuiltinModule('${path}'))[name]
        module.exports = Object.create(new Proxy({}, { get: (_, name) => name === '__esModule' ? false : get(_, name) }))`,
    }))
  },
}

const manifest = readManifest('.')
const workspaces = bundledWorkspaces(process.cwd())
rmSync('dist', { recursive: true, force: true })
const options: BuildOptions = {
  outdir: 'dist',
  bundle: true,
  format: 'esm',
  platform: 'node',
  target: 'node20.19',
  mainFields: ['module', 'main'],
  minify: manifest.bin !== undefined,
  external: Object.keys(manifest.dependencies ?? {}),
  // Bundled CommonJS libraries call `require` for Node's own modules.
  banner: { js: "const require = globalThis.process.getBuiltinModule('module').createRequire(import.meta.url);" },
  logLevel: 'warning',
}
const plugins = manifest.bin ? [withoutAjv, lazyBuiltins] : []
await build({ ...options, entryPoints: entryPoints(workspaces), splitting: true, plugins })
// Built apart, so that what an example imports has no say in how the product is split into chunks.
if (existsSync('examples')) await build({ ...options, entryPoints: Object.fromEntries(entriesIn('examples')) })
if (existsSync('src/index.ts')) emitDeclarations(workspaces)
