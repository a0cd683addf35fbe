import { spawnSync } from 'node:child_process'
import { bins, type Sandbox } from '@sluice-mcp/test-kit'
import { timed } from '../measure.js'

/** Runs Node with its output on a pipe, as an agent's shell does, and throws if it fails. */
export function node(sandbox: Sandbox, args: string[]): Buffer {
  const options = { env: sandbox.env, cwd: sandbox.project, maxBuffer: 2 ** 30 }
  const { status, stdout, stderr } = spawnSync(process.execPath, args, options)
  if (status !== 0) throw new Error(`${args.join(' ')} exited with ${status}\n${stderr}`)
  return stdout
}

/** A contender for `inTurn`. It counts only if its output holds what is expected. */
export const timing =
  (sandbox: Sandbox, args: string[], expected = '') =>
  (): Promise<number> =>
    timed(() => {
      if (!node(sandbox, args).includes(expected)) throw new Error(`${args.join(' ')} did not print ${expected}`)
    })

export const sluice = (line: string): string[] => [bins.cli, ...line.split(' ')]

export const useServers = (sandbox: Sandbox, mcpServers: object): string =>
  sandbox.write('home/.claude/.mcp.json', { mcpServers })
