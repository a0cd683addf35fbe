// Builds the workspace in the working folder into a flat `dist`:
//   src/index.ts           -> index.js, with declarations
//   src/**/X.entry.ts      -> X.js: bins, workers and other files that are started, not imported
//   examples/**/X.entry.ts -> X.js, in one piece
// A library's `dependencies` stay imports. An app bundles everything, so that it starts fast.
// `--start FILE` names the module that the gateway's bin always loads.
import { existsSync, rmSync } from 'node:fs'
import { basename, join, resolve } from 'node:path'
import { parseArgs } from 'node:util'
import { type BuildOptions, build } from 'esbuild'
import { emitDeclarations } from './.build/declarations.js'
import { writeLicences } from './.build/licences.js'
import { withoutAjv, withoutSignalHooks } from './.build/plugins.js'
import { oneStartChunk, usedBuiltinsOnly } from './.build/start-up.js'
import { removeUnusedChunks } from './.build/unused-chunks.js'
import { bundledWorkspaces, filesIn, readManifest } from './.build/workspaces.js'

const entriesIn = (folder: string): [name: string, file: string][] =>
  filesIn(folder, '.entry.ts').map((file) => [basename(file, '.entry.ts'), file])

/** Bundled code brings its workers and bins along: the CLI alone can then set a client up with the gateway. */
function entryPoints(workspaces: string[]): Record<string, string> {
  const entries = workspaces.flatMap((folder) => entriesIn(join(folder, 'src')))
  return { ...Object.fromEntries(entries), ...(existsSync('src/index.ts') && { index: 'src/index.ts' }) }
}

const { start } = parseArgs({ options: { start: { type: 'string' } } }).values
const manifest = readManifest('.')
const isApp = manifest.bin !== undefined
const workspaces = bundledWorkspaces(process.cwd())
rmSync('dist', { recursive: true, force: true })
const options: BuildOptions = {
  outdir: 'dist',
  bundle: true,
  format: 'esm',
  platform: 'node',
  target: 'node20.19',
  mainFields: ['module', 'main'],
  // Names stay, so that a stack trace says where it is. `node --enable-source-maps` adds the lines.
  minifyWhitespace: isApp,
  minifySyntax: isApp,
  sourcemap: isApp,
  sourcesContent: false,
  external: isApp ? [] : Object.keys(manifest.dependencies ?? {}),
  // Bundled CommonJS libraries call `require` for Node's own modules.
  banner: { js: "const require = globalThis.process.getBuiltinModule('module').createRequire(import.meta.url);" },
  logLevel: 'warning',
}
const plugins = [withoutSignalHooks]
if (isApp) plugins.push(withoutAjv, usedBuiltinsOnly)
if (start) plugins.push(oneStartChunk(resolve(start)))
const entries = entryPoints(workspaces)
const { metafile } = await build({
  ...options,
  entryPoints: entries,
  splitting: true,
  plugins,
  metafile: true,
})
removeUnusedChunks(metafile, Object.keys(entries))
writeLicences(metafile)
// Built apart, so that what an example imports has no say in how the product is split into chunks.
if (existsSync('examples')) await build({ ...options, entryPoints: Object.fromEntries(entriesIn('examples')) })
if (existsSync('src/index.ts')) emitDeclarations(workspaces)
