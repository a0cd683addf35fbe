import { readFileSync } from 'node:fs'
import { basename, join } from 'node:path'
import { repositoryRoot } from '@sluice-mcp/test-kit'

/** Where `pnpm tarballs` puts the package of this folder. Only the two servers have a bundle. */
export function packedFile(out: string, folder: string): { tarball: string; bundle: string } {
  const { version, bin = {} } = JSON.parse(readFileSync(join(repositoryRoot, folder, 'package.json'), 'utf8'))
  return {
    tarball: join(out, `sluice-mcp-${basename(folder)}-${version}.tgz`),
    bundle: join(out, `${Object.keys(bin)[0]}-${version}.mcpb`),
  }
}
