import { rmSync } from 'node:fs'
import type { Metafile } from 'esbuild'

/** esbuild writes a chunk for each `import()` that it meets, also in code that it then drops as unused. */
export function removeUnusedChunks({ outputs }: Metafile, entryNames: string[]): void {
  const used = new Set(entryNames.map((name) => `dist/${name}.js`))
  // The loop also visits what it adds.
  for (const file of used) {
    for (const { path } of outputs[file]?.imports ?? []) used.add(path)
  }
  for (const file of Object.keys(outputs)) {
    if (!used.has(file.replace(/\.map$/, ''))) rmSync(file)
  }
}
