import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { createSandbox } from '@sluice-mcp/test-kit'
import { onTestFinished } from 'vitest'
import { carryOut } from '../src/carry-out.js'
import { clients } from '../src/clients/index.js'
import { formatOf } from '../src/formats/index.js'
import { planFor } from '../src/survey.js'

export const textOf = (file) => readFileSync(file, 'utf8')
export const parsed = (file) => formatOf(file).parse(textOf(file))
export const local = (...args) => ({ command: 'server', args })

/** A machine of its own, with one client in view. */
export function world(id, platform = 'linux', sandbox = createSandbox()) {
  onTestFinished(sandbox.remove)
  const { root, home, project } = sandbox
  const options = {
    machine: { platform, home, cwd: project, env: {}, root },
    stateFolder: join(root, 'state'),
    store: '/cache/results',
    userConfigs: [join(root, 'config', 'config.json')],
    gateway: ['/bin/node', '/sluice/sluice-gateway.js'],
    anyway: [],
  }
  const client = clients.find((known) => known.id === id)
  const plan = (more) => planFor(client, { ...options, ...more })
  const reasons = (kind) => (more) =>
    Object.fromEntries(plan(more).steps.flatMap((step) => step[kind].map(({ server, reason }) => [server, reason])))
  return {
    ...sandbox,
    options,
    plan,
    apply: (more) => carryOut(client, plan(more), { ...options, ...more }),
    /** The reason for each server that is left alone. */
    stays: reasons('stays'),
    /** The reason for each server whose results are left alone. */
    whole: reasons('whole'),
  }
}
