// The official suite's client and auth scenarios against the catalog's connections. The suite needs Node 22 or later.
import { existsSync, readdirSync, readFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { fileURLToPath, pathToFileURL } from 'node:url'
import { createSandbox, fixture } from '@sluice-mcp/test-kit'
import { execaNode } from 'execa'
import { type Check, installSuite, scoredScenarios } from './conformance/suite.js'
import { printTable } from './measure.js'

// The suite scores neither these nor the extensions, which Sluice does not implement.
const ALSO_RUN: Record<string, string[]> = {
  '2025-03-26': ['auth/2025-03-26-oauth-metadata-backcompat', 'auth/2025-03-26-oauth-endpoint-fallback'],
  '2026-07-28': ['json-schema-2020-12-preservation'],
}

const suite = await installSuite()
const client = fileURLToPath(new URL('./conformance-client.js', import.meta.url))

/** Why a scenario was missed, or nothing. A warning is a miss too. */
async function missOf(revision: string, scenario: string): Promise<string | undefined> {
  const sandbox = createSandbox()
  try {
    const output = join(sandbox.root, 'results')
    const args = ['--command', `node "${client}"`, '--scenario', scenario, '--spec-version', revision, '-o', output]
    const { failed, stderr } = await execaNode(join(suite, 'dist/index.js'), ['client', ...args], {
      nodeOptions: ['--import', pathToFileURL(fixture('loopback-only')).href],
      ...{ env: sandbox.env, extendEnv: false, reject: false },
    })
    const files = existsSync(output) ? readdirSync(output, { recursive: true, encoding: 'utf8' }) : []
    const file = files.find((name) => name.endsWith('checks.json'))
    if (file === undefined) return `not run: ${stderr}`
    const checks: Check[] = JSON.parse(readFileSync(join(output, file), 'utf8'))
    const miss = checks.find(({ status }) => status === 'FAILURE' || status === 'WARNING')
    if (!miss && !failed && checks.some(({ status }) => status === 'SUCCESS')) return undefined
    return `${miss?.errorMessage ?? miss?.id ?? ''} ${readFileSync(join(output, dirname(file), 'stderr.txt'), 'utf8')}`
  } finally {
    sandbox.remove()
  }
}

const runs = [
  ...['2025-11-25', '2026-07-28'].map(
    (revision) => [revision, scoredScenarios(suite, revision, 'client'), true] as const,
  ),
  ...Object.entries(ALSO_RUN).map(([revision, scenarios]) => [revision, scenarios, false] as const),
]
const scores = []
const misses = []
for (const [revision, scenarios, scored] of runs) {
  const before = misses.length
  for (const scenario of scenarios) {
    const cause = await missOf(revision, scenario)
    if (cause !== undefined) misses.push({ revision, scenario, cause: cause.replace(/\s+/g, ' ').slice(0, 300) })
  }
  const passed = scenarios.length - (misses.length - before)
  scores.push({ revision, scored: scored ? 'yes' : 'no', passed, of: scenarios.length })
}
printTable('Client and auth scenarios', scores)
if (misses.length > 0) printTable('Misses', misses)
process.exitCode = scores.every(({ passed, of }) => of > 0 && passed === of) ? 0 : 1
