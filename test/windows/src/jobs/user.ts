import { execFile } from 'node:child_process'
import { join } from 'node:path'
import type { TestContext } from 'node:test'
import { setTimeout as sleep } from 'node:timers/promises'
import { fileURLToPath } from 'node:url'
import {
  bins,
  createSandbox,
  isRunning,
  type Sandbox,
  type ServerEntry,
  type Stub,
  type StubSpec,
  stubServer,
  textOf,
  WireClient,
} from '@sluice-mcp/test-kit'

interface Place {
  cwd?: string
  env?: Record<string, string>
}

interface Outcome {
  code: unknown
  stdout: string
  stderr: string
}

const PATIENCE_MS = 60_000

export const built = (name: string): string => fileURLToPath(new URL(`./${name}.js`, import.meta.url))

/** As VS Code spells a path. */
export const lowerDrive = (path: string): string => path.replace(/^[A-Z]:/, (drive) => drive.toLowerCase())

export const underWine: boolean = process.env.WINEPREFIX !== undefined

export const oneEntry: ServerEntry = { command: process.execPath, args: [bins.gateway] }

/** One test's user, with a home and a project. As from most MCP clients, their programs get no `ComSpec` or `PATHEXT`. */
export class User {
  readonly sandbox: Sandbox = createSandbox()
  readonly #clients: WireClient[] = []
  readonly #stubs: Stub[] = []

  constructor(test: TestContext) {
    test.after(async () => {
      for (const client of this.#clients) await client.close()
      await this.sluice(['daemon', 'stop', '--all'])
      for (const pid of this.#stubs.flatMap(runningOf)) process.kill(pid)
      this.sandbox.remove()
    })
  }

  stub(name: string, spec: StubSpec = {}): Stub {
    const stub = stubServer(this.sandbox, name, spec)
    this.#stubs.push(stub)
    return stub
  }

  /** The same server behind a batch file on the PATH, as a package manager installs one. */
  behindBatchFile(name: string, { command, args: [script, ...args] }: ServerEntry, folder = 'bin'): ServerEntry {
    this.sandbox.write(`${folder}/${name}.cmd`, `@"${command}" "${script}" %*\r\n`)
    return { command: name, args }
  }

  configure(mcpServers: Record<string, ServerEntry>): void {
    this.sandbox.write('home/.claude/.mcp.json', { mcpServers })
  }

  sluice(args: string[], place?: Place): Promise<Outcome> {
    return this.run([bins.cli, ...args], place)
  }

  run(args: string[], { cwd = this.sandbox.project, env }: Place = {}): Promise<Outcome> {
    return new Promise((resolve) => {
      const options = { cwd, env: { ...this.sandbox.env, ...env }, maxBuffer: 2 ** 26 }
      const child = execFile(process.execPath, args, options, (error, stdout, stderr) =>
        resolve({ code: error?.code ?? 0, stdout: stdout.trim(), stderr }),
      )
      child.stdin?.end()
    })
  }

  /** Starts an entry as Claude Code would. */
  async connect({ command, args, env }: ServerEntry, cwd = this.sandbox.project): Promise<WireClient> {
    const client = new WireClient(command, args, { cwd, env: { ...this.sandbox.env, ...env } })
    this.#clients.push(client)
    const clientInfo = { name: 'claude-code', version: '2.1.358' }
    await client.request('initialize', { protocolVersion: '2025-11-25', capabilities: {}, clientInfo })
    client.notify('notifications/initialized')
    return client
  }

  pathOf(path: string): string {
    return join(this.sandbox.root, path)
  }
}

export const call = async (client: WireClient, tool: string, args: object = {}): Promise<string> =>
  textOf(await client.call(tool, args))

export const runningOf = (stub: Stub): number[] =>
  [...stub.log('start'), ...stub.log('grandchild')].map(({ pid }) => pid).filter(isRunning)

export async function waitUntil(what: string, holds: () => boolean): Promise<void> {
  for (const deadline = Date.now() + PATIENCE_MS; !holds(); await sleep(200)) {
    if (Date.now() > deadline) throw new Error(`Still not true: ${what}`)
  }
}
