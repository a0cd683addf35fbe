import type { Plugin } from 'esbuild'

/** The 2.x SDK loads Ajv at start, to check results that Sluice passes on unchecked. */
export const withoutAjv: Plugin = {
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
export const lazyBuiltins: Plugin = {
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
        const load = () => (loaded ??= globalThis.process.getBuiltinModule('${path}'))
        module.exports = Object.create(new Proxy({}, { get: (_, name) => name !== '__esModule' && load()[name] }))`,
    }))
  },
}

/** `atomically` cleans up through `when-exit`, which raises each signal a second time: one Ctrl-C would count as two. */
export const withoutSignalHooks: Plugin = {
  name: 'without-signal-hooks',
  setup(bundler) {
    bundler.onResolve({ filter: /^when-exit$/ }, ({ path }) => ({ path, namespace: 'on-exit' }))
    bundler.onLoad({ filter: /./, namespace: 'on-exit' }, () => ({
      contents: "export default (work) => process.once('exit', work)",
    }))
  },
}
