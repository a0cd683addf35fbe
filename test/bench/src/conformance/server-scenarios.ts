import { readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import {
  createSandbox,
  HttpClient,
  type SdkLine,
  sdkServer,
  startDualServer,
  startHttpGateway,
  wrapped,
} from '@sluice-mcp/test-kit'
import { execaNode } from 'execa'
import { printTable } from '../measure.js'
import { type Check, installSuite, scoredScenarios } from './suite.js'

const DUAL = 'remote, both generations'
type UpstreamKind = SdkLine | typeof DUAL

// The 2026-07-28 scenarios name the keys of input requests, which a 2025 server has no way to choose.
const RUNS: [revision: string, upstream: UpstreamKind, through?: 'wrap'][] = [
  ['2025-11-25', '1.x'],
  ['2025-11-25', '2026 only'],
  ['2025-11-25', DUAL],
  ['2026-07-28', '2026 only'],
  ['2026-07-28', DUAL],
  // The suite speaks only HTTP, so `wrap` stands between the gateway and the same fixtures as above.
  ['2025-11-25', '1.x', 'wrap'],
  ['2026-07-28', '2026 only', 'wrap'],
]

/** Prints the score of each run, and every miss and warning with its cause. Returns whether nothing scored was missed. */
export async function runServerScenarios(): Promise<boolean> {
  const suite = await installSuite()
  const scores = []
  const remarks = []
  for (const [revision, kind, through] of RUNS) {
    const upstream = through ? `${kind}, wrapped` : kind
    const scored = scoredScenarios(suite, revision, 'server')
    const results = await run(suite, revision, kind, through === 'wrap')
    const passes = (name: string): boolean => {
      const statuses = results.get(name)?.map(({ status }) => status) ?? []
      return statuses.includes('SUCCESS') && !statuses.includes('FAILURE')
    }
    scores.push({ revision, upstream, passed: scored.filter(passes).length, scored: scored.length })
    for (const scenario of new Set([...scored, ...results.keys()])) {
      const check = results.get(scenario)?.find(({ status }) => status === 'FAILURE' || status === 'WARNING')
      if (!check && (passes(scenario) || !scored.includes(scenario))) continue
      const outcome = `${check?.status.toLowerCase() ?? 'not run'}${scored.includes(scenario) ? '' : ', not scored'}`
      const cause = (check?.errorMessage ?? check?.id ?? '').replace(/\s+/g, ' ').slice(0, 160)
      remarks.push({ revision, upstream, scenario, outcome, cause })
    }
  }
  printTable('Server scenarios', scores)
  if (remarks.length > 0) printTable('Misses and warnings', remarks)
  return scores.every(({ passed, scored }) => scored > 0 && passed === scored)
}

async function run(
  suite: string,
  revision: string,
  upstream: UpstreamKind,
  isWrapped: boolean,
): Promise<Map<string, Check[]>> {
  const sandbox = createSandbox()
  const remote = await startDualServer()
  const local = upstream === DUAL ? undefined : sdkServer(sandbox, 'fixture', upstream, 'conformance').entry
  const protocol = revision.slice(0, 4)
  const entry = local && isWrapped ? { ...wrapped(local), protocol } : (local ?? { url: remote.url })
  const fixture = { ...entry, prefix: false, roots: true }
  // The suite cannot send a token.
  const gateway = await startHttpGateway(sandbox, { mcpServers: { fixture } }, { args: ['--pro-mode', '--no-token'] })
  try {
    await startUpstreams(gateway.url)
    const output = join(sandbox.root, 'results')
    const args = ['server', '--url', gateway.url, '--requirements', revision, '--output-dir', output]
    await execaNode(join(suite, 'dist/index.js'), args, { env: sandbox.env, extendEnv: false, reject: false })
    return new Map(
      readdirSync(output).map((folder) => [
        folder.replace(/^server-|-\d{4}-\d\d-\d\dT.*/g, ''),
        JSON.parse(readFileSync(join(output, folder, 'checks.json'), 'utf8')),
      ]),
    )
  } finally {
    await gateway.stop()
    await remote.close()
    sandbox.remove()
  }
}

/** One scenario allows a call 600 ms, which a busy machine needs just to start the fixture. */
async function startUpstreams(url: string): Promise<void> {
  for (const capabilities of [{}, { elicitation: {} }]) {
    const client = new HttpClient({ url, token: '' }, '2026', { capabilities })
    await client.call('test_simple_text')
    client.close()
  }
}
