import assert from 'node:assert/strict'
import { existsSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { repositoryRoot, type Sandbox } from '@sluice-mcp/test-kit'
import { execa } from 'execa'

/** A dry run in a clone: which packages does a change to one of them release? */
export async function checkVersioning({ project }: Sandbox, published: string[]): Promise<void> {
  const run = execa({ cwd: project })
  await run`git clone --quiet ${repositoryRoot} .`
  await run`pnpm install --frozen-lockfile --ignore-scripts`

  async function release(): Promise<string[]> {
    await run`pnpm version-packages`
    const versionIn = (root: string, folder: string): string =>
      JSON.parse(readFileSync(join(root, folder, 'package.json'), 'utf8')).version
    const bumped = published.filter((folder) => versionIn(project, folder) !== versionIn(repositoryRoot, folder))
    assert(bumped.every((folder) => existsSync(join(project, folder, 'CHANGELOG.md'))))
    await run`git reset --quiet --hard`
    await run`git clean --quiet --force`
    return bumped.map((folder) => folder.split('/')[1] as string).sort()
  }

  async function releasedBy(name: string): Promise<string[]> {
    await run`git rm --quiet --ignore-unmatch .changeset/*.md`
    writeFileSync(join(project, '.changeset/trial.md'), `---\n"@sluice-mcp/${name}": minor\n---\n\nA trial.\n`)
    return release()
  }

  // The changesets that wait for the next release must be readable too.
  await release()
  assert.deepEqual(await releasedBy('controller-mcp'), ['controller-mcp'])
  assert.deepEqual(await releasedBy('strip-markdown'), ['cli', 'gateway-mcp', 'strip-markdown'])
  assert.deepEqual(await releasedBy('process-tree'), [
    'catalog',
    'claude-process',
    'cli',
    'controller-mcp',
    'gateway-mcp',
    'gemini-bridge',
  ])
}
