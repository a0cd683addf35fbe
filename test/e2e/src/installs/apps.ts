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

const configIn = (sandbox: Sandbox): string =>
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

const SUM = { code: 'return call("everything/get-sum", { a: 2, b: 3 })' }

/** Each app's main job, through the bin that npm linked. */
export const mainJobs: Record<string, (sandbox: Sandbox) => Promise<void>> = {
  async 'gateway-mcp'(sandbox) {
    const command = [binOf(sandbox, 'sluice-gateway'), '--config', configIn(sandbox), '--code']
    assert.match(await callOnce(sandbox, command, {}, 'run_code', SUM), /is 5/)
  },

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

  async 'controller-mcp'(sandbox) {
    const mock = await startAnthropicMock()
    const env = { ...anthropicEnv(mock), CLAUDE_CODE_BIN: bins.claude }
    const input = { prompt: script({ text: 'Hello from Claude.' }) }
    const answer = await callOnce(
      sandbox,
      [binOf(sandbox, 'sluice-controller')],
      env,
      'claude_run_oneshot',
      input,
    ).finally(mock.close)
    assert.match(answer, /Hello from Claude/)
  },
}
