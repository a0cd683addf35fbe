import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { bins, createSandbox, type Sandbox } from '@sluice-mcp/test-kit'
import { valueIn } from '@sluice-mcp/user-files'
import { onTestFinished } from 'vitest'
import { carryOut } from '../src/carry-out.js'
import type { Entry } from '../src/client.js'
import { clients } from '../src/clients/index.js'
import type { Plan } from '../src/plan/plan.js'
import { type Finding, type InitOptions, survey } from '../src/survey.js'

interface Servers {
  mcpServers: Record<string, Entry>
  servers: Record<string, Entry>
  sluice?: { deny: string[] }
}

export interface World extends Sandbox {
  options: InitOptions
  /** The user's own config, which the first client's servers go to. */
  config: string
  find(options?: Partial<InitOptions>): Finding
  plan(options?: Partial<InitOptions>): Plan
  apply(options?: Partial<InitOptions>): Promise<string>
  /** The reason for each server that stays. */
  stays(options?: Partial<InitOptions>): Record<string, string>
}

export const textOf = (file: string): string => readFileSync(file, 'utf8')
export const jsonOf = (file: string): Servers => structuredClone(valueIn(textOf(file))) as Servers
export const local = (...args: string[]): Entry => ({ command: 'server', args })

/** A machine of its own, with one client in view. */
export function world(id: string, platform: NodeJS.Platform = 'linux', sandbox = createSandbox()): World {
  onTestFinished(sandbox.remove)
  const { root, home, project } = sandbox
  const config = join(root, 'config', 'config.json')
  const options: InitOptions = {
    machine: { platform, home, cwd: project, env: {}, root },
    folders: { config: join(root, 'config'), state: join(root, 'state') },
    userConfigs: [config],
    anyway: [],
    gatewayCommand: (config) => ({ command: process.execPath, args: [bins.gateway, '--config', config] }),
  }
  const wanted = clients.filter((client) => client.id === id)
  const find: World['find'] = (more) => survey(wanted, { ...options, ...more })[0] as Finding
  const plan: World['plan'] = (more) => {
    const { plan, error } = find(more)
    if (error) throw error
    return plan
  }
  return {
    ...sandbox,
    options,
    config,
    find,
    plan,
    apply: (more) => carryOut(find(more), { ...options, ...more }),
    stays: (more) =>
      Object.fromEntries(plan(more).steps.flatMap(({ stays }) => stays.map(({ server, reason }) => [server, reason]))),
  }
}
