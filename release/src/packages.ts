// The published packages, as they stand in the checkout.
import { cpSync, existsSync, readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { fileURLToPath } from 'node:url'
import * as z from 'zod'
import { writeJson } from './write-file.js'

export const root: string = fileURLToPath(new URL('../..', import.meta.url))

/** As in LICENSE. */
export const AUTHOR = { name: 'The Sluice authors' }

const manifestSchema = z.looseObject({
  name: z.string(),
  version: z.string(),
  description: z.string(),
  license: z.string(),
  engines: z.object({ node: z.string() }),
  files: z.array(z.string()),
  publishConfig: z.looseObject({ directory: z.string() }),
})

export interface Package {
  /** From the root, with forward slashes. */
  folder: string
  manifest: z.infer<typeof manifestSchema>
}

export function readPackage(folder: string): Package {
  const text = readFileSync(join(root, folder, 'package.json'), 'utf8')
  return { folder, manifest: manifestSchema.parse(JSON.parse(text)) }
}

export const publishedPackages = (): Package[] =>
  ['packages', 'apps']
    .flatMap((parent) => readdirSync(join(root, parent)).map((name) => `${parent}/${name}`))
    .filter((folder) => existsSync(join(root, folder, 'package.json')))
    .map(readPackage)

/** Copies what an app needs to run, without its source maps and declarations. */
export function copyProgram({ folder }: Package, target: string): void {
  const dist = join(root, folder, 'dist')
  for (const name of readdirSync(dist).filter((name) => /\.(js|md)$/.test(name))) {
    cpSync(join(dist, name), join(target, 'dist', name))
  }
  cpSync(join(root, 'LICENSE'), join(target, 'LICENSE'))
  writeJson(join(target, 'package.json'), { private: true, type: 'module' })
}
