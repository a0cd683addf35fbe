import assert from 'node:assert/strict'
import { existsSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { repositoryRoot, type Sandbox } from '@sluice-mcp/test-kit'
import { execa } from 'execa'
import * as z from 'zod'
import { packedFile } from './packed-files.js'

/** Only ever written into the sandbox, and never fetched. */
const ADDRESS = 'https://github.com/OWNER/NAME'
const PAGES = `${ADDRESS}/blob/HEAD/`

const inputsSchema = z.array(z.looseObject({ name: z.string(), default: z.string().optional() }))

/** The registry's rules for the members that Sluice writes. */
const registryEntrySchema = z.object({
  name: z.string().regex(/^io\.github\.OWNER\/[\w.-]+$/),
  description: z.string().min(1).max(100),
  version: z.string(),
  repository: z.object({ url: z.literal(ADDRESS), source: z.literal('github') }),
  packages: z.tuple([
    z.object({
      registryType: z.literal('npm'),
      identifier: z.string(),
      version: z.string(),
      transport: z.object({ type: z.literal('stdio') }),
      packageArguments: inputsSchema,
      environmentVariables: inputsSchema,
    }),
  ]),
})

const manifestSchema = z.object({
  name: z.string(),
  version: z.string(),
  bin: z.record(z.string(), z.string()).default({}),
  repository: z.object({ url: z.literal(`git+${ADDRESS}.git`), directory: z.string() }),
  homepage: z.string().startsWith(PAGES),
  mcpName: z.string().optional(),
})

function linksIn(readme: string): string[] {
  const prose = readme.replace(/^```.*?^```|`[^`\n]*`/gms, '')
  return prose.match(/(?<=\]\()[^)#]+/g) ?? []
}

export function assertNoRelativeLink(readme: string): void {
  assert.deepEqual(
    linksIn(readme).filter((link) => !link.startsWith('https://')),
    [],
  )
}

async function checkRegistryEntry(
  out: string,
  folder: string,
  manifest: z.infer<typeof manifestSchema>,
): Promise<void> {
  const [name = '', script = ''] = Object.entries(manifest.bin)[0] ?? []
  const entry = registryEntrySchema.parse(JSON.parse(readFileSync(join(out, 'registry', name, 'server.json'), 'utf8')))
  const [{ identifier, version, packageArguments, environmentVariables }] = entry.packages
  assert.deepEqual([entry.name, identifier, version], [manifest.mcpName, manifest.name, manifest.version])
  const { stdout: help } = await execa(process.execPath, [join(repositoryRoot, folder, script), '--help'])
  for (const input of [...packageArguments, ...environmentVariables]) assert(help.includes(input.name), input.name)
}

/** Packs again with an address: each link must name a file of the checkout, and each server.json its package. */
export async function checkAddresses({ root: out }: Sandbox, published: string[]): Promise<string> {
  await execa('tsx', ['release/src/tarballs.entry.ts', out], {
    cwd: repositoryRoot,
    preferLocal: true,
    env: { SLUICE_REPOSITORY: `${ADDRESS}.git` },
  })
  const pages: string[] = []
  for (const folder of published) {
    const read = async (file: string): Promise<string> =>
      (await execa('tar', ['-xzOf', packedFile(out, folder).tarball, `package/${file}`])).stdout
    const manifest = manifestSchema.parse(JSON.parse(await read('package.json')))
    assert.equal(manifest.repository.directory, folder)
    const readme = await read('README.md')
    assertNoRelativeLink(readme)
    pages.push(manifest.homepage, ...linksIn(readme).filter((link) => link.startsWith(PAGES)))
    if (folder.endsWith('-mcp')) await checkRegistryEntry(out, folder, manifest)
  }
  for (const page of pages) assert(existsSync(join(repositoryRoot, page.slice(PAGES.length))), page)
  return `${pages.length} links`
}
