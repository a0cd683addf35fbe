// Installs each tarball of `pnpm tarballs` alone, outside the checkout, and uses it as its README says. Then installs the
// last commit from git, and tries a release in a clone. It needs the registry, and publishes nothing.
import assert from 'node:assert/strict'
import { readFileSync } from 'node:fs'
import { basename, join } from 'node:path'
import { pathToFileURL } from 'node:url'
import { createSandbox, repositoryRoot, type Sandbox } from '@sluice-mcp/test-kit'
import { execa } from 'execa'
import { mainJobs } from './installs/apps.js'
import { runExample, typeCheck } from './installs/library.js'
import { install, installSize } from './installs/npm.js'
import { checkVersioning } from './installs/versioning.js'

const MAX_APP_MEGABYTES = 25

/** With what each README's example prints. */
const PUBLISHED: Record<string, RegExp | undefined> = {
  'packages/catalog': /is 5/,
  'packages/scoping': /denied by/,
  'packages/strip-markdown': /\w/,
  'packages/claude-process': /0 recent conversations/,
  'packages/gemini-bridge': /Done\./,
  'apps/gateway-mcp': /is 5/,
  'apps/controller-mcp': undefined,
  'apps/cli': undefined,
}

async function check(title: string, work: (sandbox: Sandbox) => Promise<unknown>): Promise<void> {
  const sandbox = createSandbox()
  try {
    console.log(`ok      ${title} ${(await work(sandbox)) ?? ''}`)
  } catch (error) {
    console.log(`FAILED  ${title}\n${error instanceof Error ? error.message : error}`)
    process.exitCode = 1
  } finally {
    sandbox.remove()
  }
}

console.log(`Node ${process.version}`)
for (const [folder, printed] of Object.entries(PUBLISHED)) {
  const name = basename(folder)
  await check(`@sluice-mcp/${name}`, async (sandbox) => {
    const { version } = JSON.parse(readFileSync(join(repositoryRoot, folder, 'package.json'), 'utf8'))
    const tarball = join(repositoryRoot, '.tarballs', `sluice-mcp-${name}-${version}.tgz`)
    await execa('publint', ['--strict', tarball], { preferLocal: true, cwd: repositoryRoot })
    await execa('npm', ['publish', '--dry-run', '--offline', tarball], { cwd: sandbox.root })
    await install(sandbox, tarball)
    const { megabytes, packages } = installSize(sandbox)
    const readme = join(sandbox.project, 'node_modules/@sluice-mcp', name, 'README.md')
    if (printed) {
      assert.match(await runExample(sandbox, readme), printed)
      await typeCheck(sandbox, readme)
    }
    await mainJobs[name]?.(sandbox)
    assert(!mainJobs[name] || megabytes < MAX_APP_MEGABYTES, `${megabytes} MB`)
    return `${megabytes} MB, ${packages} packages`
  })
}

await check('npm install git+file://', async (sandbox) => {
  await install(sandbox, `git+${pathToFileURL(repositoryRoot)}`)
  for (const job of Object.values(mainJobs)) await job(sandbox)
  return `${installSize(sandbox).megabytes} MB`
})

await check('a dry run of versioning', (sandbox) => checkVersioning(sandbox, Object.keys(PUBLISHED)))
