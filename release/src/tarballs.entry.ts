// `pnpm tarballs [FOLDER]`. Only its own folder, `.tarballs`, is emptied first.
import { readdirSync, rmSync } from 'node:fs'
import { join, resolve } from 'node:path'
import { pack } from './pack.js'
import { root } from './packages.js'
import { readRepository } from './repository.js'

const [, , namedFolder] = process.argv
const repository = readRepository(process.env)
const outFolder = namedFolder ? resolve(namedFolder) : join(root, '.tarballs')
if (!namedFolder) rmSync(outFolder, { recursive: true, force: true })

await pack(outFolder, repository)
console.log(`In ${outFolder}:\n  ${readdirSync(outFolder).join('\n  ')}`)
if (!repository) console.log('SLUICE_REPOSITORY is not set, so nothing holds an address, and there is no server.json.')
