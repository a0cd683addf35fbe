// Changesets does not release a package whose dev dependency changed. Here those are bundled, so it must be.
import { readdirSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import plan from '@changesets/get-release-plan'
import { bundledWorkspaces, readManifest, root } from './workspaces.js'

const { releases } = await plan(root)
const released = releases.filter(({ type }) => type !== 'none')

for (const parent of ['packages', 'apps']) {
  for (const name of readdirSync(join(root, parent)).filter((name) => name !== 'internal')) {
    const [own, ...bundled] = bundledWorkspaces(join(root, parent, name)).map((folder) => readManifest(folder).name)
    const changed = released.filter((release) => bundled.includes(release.name))
    if (changed.length === 0) continue
    const summary = `Bundle ${changed.map((release) => `${release.name} ${release.newVersion}`).join(', ')}.`
    writeFileSync(join(root, '.changeset', `bundled-in-${name}.md`), `---\n"${own}": patch\n---\n\n${summary}\n`)
  }
}
