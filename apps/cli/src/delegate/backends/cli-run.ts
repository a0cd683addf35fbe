import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { createInterface } from 'node:readline'
import type { CommandLine } from '@sluice-mcp/find-program'
import { ownTree, treeSpawnOptions } from '@sluice-mcp/process-tree'
import { parse as parseJsonc } from 'jsonc-parser'
import type * as z from 'zod'
import { CliError } from '../../error.js'
import type { Environment } from '../../shell/shell.js'
import type { Assignment, ToolEvent } from '../backend.js'

interface Program {
  /** For messages. */
  title: string
  command: CommandLine
  cwd: string
}

interface Start {
  args: string[]
  env?: Environment
  input?: string
  onLine(line: string): void
  onLogLine?(line: string): void
}

const GRACE_MS = 1000
const LOG_CHARS = 500

/** One task's processes, for a CLI that has no limits of its own on time, turns or retries. */
export class CliRun {
  readonly #stop = new AbortController()
  readonly #deadline: AbortSignal
  readonly #stopped: AbortSignal
  #turns = 0
  #hasCalled = false
  #apiErrors = 0

  constructor(
    private readonly program: Program,
    private readonly assignment: Assignment,
  ) {
    this.#deadline = AbortSignal.timeout(assignment.timeoutMs)
    this.#stopped = AbortSignal.any([this.#stop.signal, this.#deadline, assignment.signal])
  }

  /** Ends the process. The first reason given is the one that is reported. */
  fail(reason: string): void {
    this.#stop.abort(reason)
  }

  /** The model is being asked once more. */
  countTurn(): void {
    if (++this.#turns > this.assignment.maxTurns) this.fail('did not finish within the turn limit.')
  }

  /** Before the first call the task can go elsewhere at no cost. After it, one retry beats leaving it half done. */
  countApiError(message: string): void {
    if (!this.#hasCalled || ++this.#apiErrors > 1) this.fail(`got an error from its API: ${message}`)
  }

  onTool(event: ToolEvent): void {
    this.#hasCalled = true
    this.#apiErrors = 0
    this.assignment.onTool(event)
  }

  /** What a subcommand prints, which must be JSON of this schema. */
  async query<Output>(args: string[], schema: z.ZodType<Output>, env?: Environment): Promise<Output> {
    const lines: string[] = []
    await this.runToEnd({ args, env, onLine: (line) => lines.push(line) })
    const { success, data } = schema.safeParse(parseJsonc(lines.join('\n')))
    if (success) return data
    throw this.#error('did not list its MCP servers, so they cannot be kept out of the run.')
  }

  /** Whether a subcommand ends well. */
  async succeeds(args: string[]): Promise<boolean> {
    try {
      await this.runToEnd({ args, onLine() {} })
      return true
    } catch (error) {
      if (this.#stopped.aborted) throw error
      return false
    }
  }

  /** Throws unless the process ends well. Either way, nothing that it started is left. */
  async runToEnd({ args, env, input = '', onLine, onLogLine }: Start): Promise<void> {
    const stopped = this.#stopped
    if (stopped.aborted) throw this.#whyStopped()
    const { command, cwd } = this.program
    const [file, ...firstArgs] = command
    // opencode takes its folder from PWD.
    const variables = { ...this.assignment.env, ...env, PWD: cwd, NO_COLOR: '1' }
    const child = spawn(file, [...firstArgs, ...args], { ...treeSpawnOptions, cwd, env: variables })
    const tree = ownTree(child)
    const end = (): Promise<void> => tree.end(GRACE_MS)
    stopped.addEventListener('abort', end)

    let log = ''
    createInterface({ input: child.stdout }).on('line', onLine)
    createInterface({ input: child.stderr }).on('line', (line) => {
      log = `${log}\n${line}`.slice(-LOG_CHARS)
      onLogLine?.(line)
    })
    // A CLI that ends before it reads says why by its exit code.
    child.stdin.on('error', () => {}).end(input)

    const [exitCode, signal] = await once(child, 'close').finally(end)
    if (stopped.aborted) throw this.#whyStopped()
    if (exitCode !== 0) throw this.#error(`failed (${signal ?? `exit ${exitCode}`}). ${log.trim()}`)
  }

  #whyStopped(): CliError {
    return this.#error(this.#stop.signal.reason ?? `did not finish within ${this.assignment.timeoutMs / 1000} s.`)
  }

  #error(reason: string): CliError {
    return new CliError('FAILED', `${this.program.title} ${reason}`.trim())
  }
}
