import assert from 'node:assert/strict'
import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import {
  anthropicEnv,
  bins,
  referenceServers,
  type Sandbox,
  script,
  startAnthropicMock,
  textOf,
  WireClient,
} from '@sluice-mcp/test-kit'
import { execa } from 'execa'

const binOf = ({ project }: Sandbox, name: string): string => join(project, 'node_modules/.bin', name)

export const configIn = (sandbox: Sandbox): string =>
  sandbox.write('config.json', { mcpServers: { everything: referenceServers.everything() } })

async function callOnce(
  sandbox: Sandbox,
  [command = '', ...args]: string[],
  env: object,
  tool: string,
  input: object,
): Promise<string> {
  const client = new WireClient(command, args, { env: { ...sandbox.env, ...env }, cwd: sandbox.project })
  await client.initialize()
  return textOf(await client.call(tool, input).finally(() => client.close()))
}

/** The main job of a gateway that serves `configIn` and offers `run_code`. */
export async function runSum(sandbox: Sandbox, command: string[], env: object): Promise<void> {
  const input = { code: 'return call("everything/get-sum", { a: 2, b: 3 })' }
  assert.match(await callOnce(sandbox, command, env, 'run_code', input), /is 5/)
}

/** The main job of a controller. */
export async function runOneshot(sandbox: Sandbox, command: string[], env: object): Promise<void> {
  const mock = await startAnthropicMock()
  const input = { prompt: script({ text: 'Hello from Claude.' }) }
  const answer = callOnce(sandbox, command, { ...anthropicEnv(mock), ...env }, 'claude_run_oneshot', input)
  assert.match(await answer.finally(mock.close), /Hello from Claude/)
}

/** Each app's main job, through the bin that npm linked. */
export const mainJobs: Record<string, (sandbox: Sandbox) => Promise<void>> = {
  'gateway-mcp': (sandbox) =>
    runSum(sandbox, [binOf(sandbox, 'sluice-gateway'), '--config', configIn(sandbox), '--code'], {}),

  async cli(sandbox) {
    const options = {
      cwd: sandbox.project,
      env: { ...sandbox.env, SLUICE_CONFIG: configIn(sandbox) },
      extendEnv: false,
    }
    const sluice = async (...args: string[]): Promise<string> =>
      (await execa(binOf(sandbox, 'sluice'), args, options)).stdout
    try {
      assert.match(await sluice('call-tool', 'everything', 'get-sum', 'a=2', 'b=3'), /is 5/)
      assert.match(await sluice('report'), /everything/)
    } finally {
      await sluice('daemon', 'stop')
    }
    // The command that `init` writes must exist in this install.
    const cursor = sandbox.write('home/.cursor/mcp.json', readFileSync(configIn(sandbox), 'utf8'))
    await execa(binOf(sandbox, 'sluice'), ['init', '--client', 'cursor', '--yes'], { ...options, env: sandbox.env })
    const { command, args } = JSON.parse(readFileSync(cursor, 'utf8')).mcpServers.everything
    assert.match(await callOnce(sandbox, [command, ...args], {}, 'get-sum', { a: 2, b: 3 }), /is 5/)
  },

  'controller-mcp': (sandbox) =>
    runOneshot(sandbox, [binOf(sandbox, 'sluice-controller')], { CLAUDE_CODE_BIN: bins.claude }),
}
