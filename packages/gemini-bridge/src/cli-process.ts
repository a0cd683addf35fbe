import { createInterface } from 'node:readline'
import { ownTree, TREE_MARK_VARIABLE, treeSpawnOptions } from '@sluice-mcp/process-tree'
import { execa } from 'execa'
import { type Diagnosis, diagnose, quotaWait } from './diagnose.js'
import type { Environment } from './environment.js'
import { GeminiError } from './error.js'
import { type GeminiProgress, RunState } from './events.js'

interface CliRun {
  command: [file: string, ...args: string[]]
  cwd: string
  env: Environment
  input: string
  servers: string[]
  timeoutMs: number
  signal: AbortSignal | undefined
  onProgress: ((progress: GeminiProgress) => void) | undefined
}

const STDERR_CHARS = 20_000
const GRACE_MS = 1000
const CANCELLED: Diagnosis = ['CANCELLED', 'The task was cancelled.']

/** Runs Gemini CLI, and throws unless it finishes the task. Either way, nothing that it started is left. */
export async function runCli(run: CliRun): Promise<{ state: RunState; mcpIssues: boolean }> {
  const { command, cwd, env, input, timeoutMs, signal, onProgress } = run
  if (signal?.aborted) throw new GeminiError(...CANCELLED)
  const [file, ...args] = command
  const child = execa(file, args, {
    ...treeSpawnOptions,
    cwd,
    env,
    extendEnv: false,
    input,
    buffer: false,
    reject: false,
  })
  const tree = ownTree(child, env[TREE_MARK_VARIABLE])
  const state = new RunState(run.servers)
  let stderr = ''
  let mcpIssues = false
  let stopped: GeminiError | undefined

  function stop([code, message]: Diagnosis, cause?: unknown): void {
    stopped ??= new GeminiError(code, message, { calls: state.calls, cause })
    void tree.end(GRACE_MS)
  }
  const cancel = (): void => stop(CANCELLED, signal?.reason)
  const timer = setTimeout(() => stop(['TIMEOUT', `Gemini did not finish within ${timeoutMs / 1000} s.`]), timeoutMs)
  signal?.addEventListener('abort', cancel)

  createInterface({ input: child.stdout }).on('line', (line) => {
    const progress = state.read(line)
    try {
      if (progress) onProgress?.(progress)
    } catch (cause) {
      stop(['CANCELLED', `onProgress threw: ${cause}`], cause)
    }
  })
  createInterface({ input: child.stderr }).on('line', (line) => {
    stderr = `${stderr}${line}\n`.slice(-STDERR_CHARS)
    mcpIssues ||= line.includes('MCP issues detected')
    // Before the first call the task can go elsewhere at no cost. After it, waiting beats leaving the task half done.
    const quota = state.calls.length === 0 && quotaWait(line)
    if (quota) stop(quota)
  })

  const { exitCode, originalMessage } = await child
  clearTimeout(timer)
  signal?.removeEventListener('abort', cancel)
  await tree.end(GRACE_MS)
  if (stopped) throw stopped
  const { result, warnings, calls, tokens } = state
  // Gemini reports this as a success.
  if (warnings.some((warning) => warning.startsWith('Loop detected'))) {
    throw new GeminiError('TURN_LIMIT', 'Gemini was stopped because the model kept repeating itself.', {
      calls,
      tokens,
    })
  }
  if (exitCode === 0 && result?.status === 'success') return { state, mcpIssues }
  throw new GeminiError(
    ...diagnose(exitCode, result?.error?.message ?? warnings.at(-1), stderr || (originalMessage ?? '')),
    { calls, tokens },
  )
}
