// `.mcpb` files, which Claude Desktop installs when they are opened.
import { mkdtempSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { execa } from 'execa'
import { AUTHOR, copyProgram, type Package, readPackage, root } from './packages.js'
import { pageOf, type Repository } from './repository.js'
import type { Server } from './servers.js'
import { writeJson } from './write-file.js'

function manifestOf(server: Server, { manifest }: Package, repository: Repository | undefined): object {
  const script = `dist/${server.name}.js`
  const args = [`\${__dirname}/${script}`]
  const env: Record<string, string> = {}
  const form: Record<string, object> = {}
  for (const [key, { to, ...field }] of Object.entries(server.questions)) {
    const answer = `\${user_config.${key}}`
    if ('flag' in to) args.push(to.flag, answer)
    else env[to.variable] = answer
    form[key] = { ...field, required: field.default === undefined }
  }
  return {
    manifest_version: '0.3',
    name: server.name,
    display_name: server.title,
    version: manifest.version,
    description: manifest.description,
    author: AUTHOR,
    license: manifest.license,
    repository: repository && { type: 'git', url: repository.url },
    documentation: repository && pageOf(repository, `${server.folder}/README.md`),
    server: { type: 'node', entry_point: script, mcp_config: { command: 'node', args, env } },
    user_config: form,
    tools_generated: true,
    compatibility: { runtimes: { node: manifest.engines.node } },
  }
}

export async function packBundle(server: Server, repository: Repository | undefined, outFolder: string): Promise<void> {
  const source = readPackage(server.folder)
  const bundle = join(outFolder, `${server.name}-${source.manifest.version}.mcpb`)
  const folder = mkdtempSync(join(tmpdir(), 'sluice-bundle-'))
  try {
    copyProgram(source, folder)
    writeJson(join(folder, 'manifest.json'), manifestOf(server, source, repository))
    await execa('mcpb', ['pack', folder, bundle], { preferLocal: true, localDir: join(root, 'release') })
  } finally {
    rmSync(folder, { recursive: true })
  }
}
