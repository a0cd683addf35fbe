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
