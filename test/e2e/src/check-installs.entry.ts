// Installs each tarball of `pnpm tarballs` alone, outside the checkout, and uses it as its README says. Does the
// same with the bundles and the plugin, installs the last commit from git, and tries a release in a clone. It needs the
// registry, and publishes nothing. With words as arguments, only the checks that have one in their title run.
import assert from 'node:assert/strict'
import { readFileSync } from 'node:fs'
import { basename, join } from 'node:path'
import { pathToFileURL } from 'node:url'
import { createSandbox, repositoryRoot, type Sandbox } from '@sluice-mcp/test-kit'
import { execa } from 'execa'
import { assertNoRelativeLink, checkAddresses } from './installs/addresses.js'
import { mainJobs } from './installs/apps.js'
import { checkPlugin } from './installs/claude-plugin.js'
import { checkControllerBundle, checkGatewayBundle } from './installs/desktop-bundles.js'
import { runExample, typeCheck } from './installs/library.js'
import { install, installSize } from './installs/npm.js'
import { packedFile } from './installs/packed-files.js'
import { checkVersioning } from './installs/versioning.js'

const TARBALLS = join(repositoryRoot, '.tarballs')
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

const words = process.argv.slice(2)
let checksRun = 0

async function check(title: string, work: (sandbox: Sandbox) => Promise<unknown>): Promise<void> {
  if (words.length > 0 && !words.some((word) => title.includes(word))) return
  checksRun++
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
    const { tarball } = packedFile(TARBALLS, folder)
    await execa('publint', ['--strict', tarball], { preferLocal: true, cwd: repositoryRoot })
    await execa('npm', ['publish', '--dry-run', '--offline', tarball], { cwd: sandbox.root })
    await install(sandbox, tarball)
    const { megabytes, packages } = installSize(sandbox)
    const readme = join(sandbox.project, 'node_modules/@sluice-mcp', name, 'README.md')
    assertNoRelativeLink(readFileSync(readme, 'utf8'))
    if (printed) {
      assert.match(await runExample(sandbox, readme), printed)
      await typeCheck(sandbox, readme)
    }
    await mainJobs[name]?.(sandbox)
    assert(!mainJobs[name] || megabytes < MAX_APP_MEGABYTES, `${megabytes} MB`)
    return `${megabytes} MB, ${packages} packages`
  })
}

const bundleOf = (folder: string): string => packedFile(TARBALLS, folder).bundle
await check('sluice-gateway.mcpb', (sandbox) => checkGatewayBundle(sandbox, bundleOf('apps/gateway-mcp')))
await check('sluice-controller.mcpb', (sandbox) => checkControllerBundle(sandbox, bundleOf('apps/controller-mcp')))
await check('the Claude Code plugin', (sandbox) => checkPlugin(sandbox, join(TARBALLS, 'claude-plugin')))
await check('addresses and server.json', (sandbox) => checkAddresses(sandbox, Object.keys(PUBLISHED)))

await check('npm install git+file://', async (sandbox) => {
  await install(sandbox, `git+${pathToFileURL(repositoryRoot)}`)
  for (const job of Object.values(mainJobs)) await job(sandbox)
  return `${installSize(sandbox).megabytes} MB`
})

await check('a dry run of versioning', (sandbox) => checkVersioning(sandbox, Object.keys(PUBLISHED)))
assert(checksRun > 0, `No check has ${words.join(' or ')} in its title.`)
