import { type ChildProcess, spawn } from 'node:child_process'
import { once } from 'node:events'
import { bins } from './bins.js'
import type { Sandbox } from './sandbox.js'

export interface HttpGateway {
  url: string
  token: string
  child: ChildProcess
  stderr(): string
  stop(): Promise<void>
}

/** Starts `sluice-gateway --http 0`, with its input closed, and waits until it says where it serves. */
export function startHttpGateway(
  sandbox: Sandbox,
  config: object,
  { args = [], env = {} }: { args?: string[]; env?: Record<string, string> } = {},
): Promise<HttpGateway> {
  const command = [bins.gateway, '--config', sandbox.write('config.json', config), '--http', '0', ...args]
  const child = spawn(process.execPath, command, {
    env: { ...sandbox.env, ...env },
    cwd: sandbox.project,
    stdio: ['ignore', 'ignore', 'pipe'],
  })
  const closed = once(child, 'close')
  let stderr = ''
  const stop = async (): Promise<void> => {
    child.kill()
    await closed
  }
  return new Promise((resolve, reject) => {
    child.stderr.setEncoding('utf8').on('data', (text: string) => {
      stderr += text
      const url = /Serving at (\S+)\n/.exec(stderr)?.[1]
      const token = env.SLUICE_TOKEN?.trim() ?? /Bearer (\S+)\n/.exec(stderr)?.[1] ?? ''
      if (url) resolve({ url, token, child, stderr: () => stderr, stop })
    })
    closed.then(([code]) => reject(new Error(`The gateway exited with ${code}: ${stderr}`)), reject)
  })
}
