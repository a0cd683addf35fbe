// `pnpm release`
import { runOnStagedPackages } from './npm-packages.js'
import { readRepository } from './repository.js'

const repository = readRepository(process.env)
if (!repository) throw new Error('Set SLUICE_REPOSITORY to https://github.com/OWNER/NAME: the pages on npm link to it.')
await runOnStagedPackages(['exec', 'changeset', 'publish'], repository)
