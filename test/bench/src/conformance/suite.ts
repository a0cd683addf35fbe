import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { installPeers } from '@sluice-mcp/test-kit'

const SUITE = '@modelcontextprotocol/conformance'

export interface Check {
  id: string
  status: string
  errorMessage?: string
}

/** Returns the package's folder. */
export async function installSuite(): Promise<string> {
  return join(await installPeers('conformance', { [SUITE]: '0.2.0-alpha.12' }), 'node_modules', SUITE)
}

export function scoredScenarios(suite: string, revision: string, side: 'server' | 'client'): string[] {
  const requirements = readFileSync(join(suite, 'requirements', `${revision}.yaml`), 'utf8')
  return new RegExp(`^${side}:\\n((?: .*\\n)+)`, 'm').exec(requirements)?.[1]?.match(/(?<=^ +- )\S+/gm) ?? []
}
