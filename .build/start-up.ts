// A wrapped server starts with each session of its client, a dozen at a time. These plugins keep that start short.
import { createRequire } from 'node:module'
import { relative, resolve } from 'node:path'
import type { Plugin } from 'esbuild'

/**
 * esbuild makes a chunk for each set of importers, so what a bin needs at its start would lie in forty files.
 * If each module that is loaded later imports `main` too, then `main` and its imports have one set, and one chunk.
 */
export const oneStartChunk = (main: string): Plugin => ({
  name: 'one-start-chunk',
  setup(bundler) {
    bundler.onResolve({ filter: /^\./ }, async ({ kind, path, importer, resolveDir }) => {
      if (kind !== 'dynamic-import' || importer.includes('node_modules')) return undefined
      const target = await bundler.resolve(path, { kind: 'import-statement', importer, resolveDir })
      return target.path === main ? undefined : { path: relative('.', target.path), namespace: 'later' }
    })
    bundler.onLoad({ filter: /./, namespace: 'later' }, ({ path }) => ({
      resolveDir: '.',
      contents: `import ${JSON.stringify(main)}
        export * from ${JSON.stringify(resolve(path))}`,
    }))
    // The bare import counts for the chunks, although it binds nothing.
    bundler.initialOptions.logOverride = { 'ignored-bare-import': 'silent' }
  },
})

/** `import` of one of Node's modules loads all that its exports stand for. This takes only the exports that are used. */
export const usedBuiltinsOnly: Plugin = {
  name: 'used-builtins-only',
  setup(bundler) {
    bundler.onResolve({ filter: /^node:/ }, ({ path, kind, importer }) =>
      kind === 'import-statement' ? { path, namespace: 'builtin', suffix: `?${relative('.', importer)}` } : undefined,
    )
    bundler.onLoad({ filter: /./, namespace: 'builtin' }, ({ path }) => {
      const builtin = `globalThis.process.getBuiltinModule('${path}')`
      const names = Object.keys(createRequire(import.meta.url)(path))
      const exports = names.map((name) => `export const ${name} = /* @__PURE__ */ (() => ${builtin}.${name})()`)
      return { contents: [`export default /* @__PURE__ */ ${builtin}`, ...exports].join('\n') }
    })
  },
}
