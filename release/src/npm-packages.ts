// pnpm packs and publishes each package from its `publishConfig.directory`, which is filled here.
import { cpSync, readFileSync, rmSync } from 'node:fs'
import { join } from 'node:path'
import { execa } from 'execa'
import { type Package, publishedPackages, root } from './packages.js'
import { withPublicLinks } from './readme-links.js'
import { registryName } from './registry-entries.js'
import { pageOf, type Repository } from './repository.js'
import { writeJson, writeText } from './write-file.js'

const stageOf = ({ folder, manifest }: Package): string => join(root, folder, manifest.publishConfig.directory)

const addressesOf = (folder: string, repository: Repository): object => ({
  repository: { type: 'git', url: `git+${repository.url}.git`, directory: folder },
  homepage: pageOf(repository, `${folder}/README.md`),
  bugs: `${repository.url}/issues`,
  mcpName: registryName(folder, repository),
})

function stage(source: Package, repository: Repository | undefined): void {
  const { folder, manifest } = source
  const target = stageOf(source)
  rmSync(target, { recursive: true, force: true })
  for (const path of manifest.files) cpSync(join(root, folder, path), join(target, path), { recursive: true })
  cpSync(join(root, 'LICENSE'), join(target, 'LICENSE'))

  const readme = readFileSync(join(root, folder, 'README.md'), 'utf8')
  writeText(join(target, 'README.md'), withPublicLinks(readme, folder, repository))
  writeJson(join(target, 'package.json'), {
    ...manifest,
    ...(repository && addressesOf(folder, repository)),
    publishConfig: { access: 'public' },
    // They only serve the build, and name packages that are not published.
    scripts: undefined,
    devDependencies: undefined,
  })
}

/** Runs pnpm while the packages are staged. None stays behind, so a stale one is never published. */
export async function runOnStagedPackages(args: string[], repository: Repository | undefined): Promise<void> {
  const packages = publishedPackages()
  try {
    for (const source of packages) stage(source, repository)
    await execa('pnpm', args, { cwd: root, stdio: 'inherit' })
  } finally {
    for (const source of packages) rmSync(stageOf(source), { recursive: true, force: true })
  }
}
