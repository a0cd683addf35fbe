// Packs everything that users install. It publishes nothing.
import { join } from 'node:path'
import { writeMarketplace } from './claude-plugin.js'
import { packBundle } from './desktop-bundles.js'
import { runOnStagedPackages } from './npm-packages.js'
import { writeRegistryEntry } from './registry-entries.js'
import type { Repository } from './repository.js'
import { SERVERS } from './servers.js'

export async function pack(outFolder: string, repository: Repository | undefined): Promise<void> {
  const published = ['--filter', './{packages,apps}/*']
  await runOnStagedPackages(['pack', ...published, '--silent', '--pack-destination', outFolder], repository)
  writeMarketplace(join(outFolder, 'claude-plugin'), repository)
  for (const server of SERVERS) {
    await packBundle(server, repository, outFolder)
    if (repository) writeRegistryEntry(server, repository, join(outFolder, 'registry'))
  }
}
