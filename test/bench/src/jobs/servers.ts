import { existsSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import type { ServerEntry } from '@sluice-mcp/test-kit'
import { installPeers } from '@sluice-mcp/test-kit'
import { execa } from 'execa'
import type { Workplace } from './job.js'

const CHROMIUM = process.env.CHROMIUM ?? '/usr/bin/chromium'

export async function installPackages(): Promise<string> {
  const folder = await installPeers('jobs', {
    '@playwright/mcp': '0.0.88',
    '@bytebase/dbhub': '2.1.0',
    '@cyanheads/git-mcp-server': '2.15.3',
    // These are data: manual pages, a tree of files, and two releases to compare.
    npm: '11.6.2',
    'fastify-before': 'npm:fastify@5.0.0',
    'fastify-after': 'npm:fastify@5.2.0',
  })
  return join(folder, 'node_modules')
}

export function browserServer({ packages }: Workplace): ServerEntry {
  if (!existsSync(CHROMIUM)) throw new Error(`There is no ${CHROMIUM}. Install Chromium, or set CHROMIUM to its path.`)
  const options = ['--headless', '--isolated', '--executable-path', CHROMIUM]
  if (process.getuid?.() === 0) options.push('--no-sandbox')
  return { command: process.execPath, args: [join(packages, '@playwright/mcp/cli.js'), ...options] }
}

export const databaseServer = ({ packages }: Workplace, file: string): ServerEntry => ({
  command: process.execPath,
  args: [join(packages, '@bytebase/dbhub/dist/index.js'), '--transport', 'stdio', '--dsn', `sqlite://${file}`],
})

export const gitServer = ({ packages }: Workplace): ServerEntry => ({
  command: process.execPath,
  args: [join(packages, '@cyanheads/git-mcp-server/dist/index.js')],
  env: { MCP_TRANSPORT_TYPE: 'stdio' },
})

/** The reference fetch server is a Python program, and comes from conda-forge. */
export async function fetchServer({ folder }: Workplace): Promise<ServerEntry> {
  const prefix = join(tmpdir(), 'sluice-bench-fetch')
  const command = join(prefix, 'bin', 'mcp-server-fetch')
  if (!existsSync(command)) {
    await execa('micromamba', ['create', '-y', '-p', prefix, '-c', 'conda-forge', 'mcp-server-fetch=2025.4.7'])
  }
  // With Node on its PATH, it would run `npm install` during the first call.
  return { command, args: [], env: { PATH: folder } }
}
