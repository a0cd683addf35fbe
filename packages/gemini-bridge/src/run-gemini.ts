import { randomUUID } from 'node:crypto'
import { mkdtemp, readFile, rm, writeFile } from 'node:fs/promises'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { newTreeMark, TREE_MARK_VARIABLE } from '@sluice-mcp/process-tree'
import * as z from 'zod'
import { runCli } from './cli-process.js'
import { type Environment, runVariables } from './environment.js'
import { GeminiError, refuseUnknownOptions } from './error.js'
import type { GeminiCall, GeminiProgress, GeminiTokens } from './events.js'
import { findGemini } from './find-gemini.js'
import { buildPolicy } from './policy.js'
import { checkTask, defaultSystemPrompt, promptFor } from './prompt.js'
import { type McpServer, prepareServers } from './servers.js'
import { POLICY_VARIABLE, prepareWorkspace } from './workspace.js'

export interface GeminiOptions {
  task: string
  /** Without any, the task is a plain prompt. */
  mcpServers?: Record<string, McpServer>
  /** Default: `flash`. */
  model?: string
  /** Replaces the one-line default. */
  systemPrompt?: string
  /** Requests to the model. Default: 15. */
  maxTurns?: number
  /** For the whole run. Default: five minutes. */
  timeoutMs?: number
  /** Where stdio servers start. Default: the working folder. */
  cwd?: string
  /** The whole environment. Default: this process's. */
  env?: Environment
  /** Gemini CLI. Default: `GEMINI_CLI_BIN`, else `gemini` on the PATH. */
  bin?: string
  signal?: AbortSignal
  onProgress?: (progress: GeminiProgress) => void
}

export interface GeminiResult {
  /** The model's words. Only `calls` says what happened. */
  answer: string
  calls: GeminiCall[]
  warnings: string[]
  tokens: GeminiTokens | undefined
}

const OTHER_OPTIONS = ['task', 'mcpServers', 'systemPrompt', 'cwd', 'env', 'bin', 'signal', 'onProgress']

const boundsSchema = z.object({
  model: z
    .string()
    .regex(/^[\w./:@-]+$/, 'Expected a model name')
    .default('flash'),
  maxTurns: z.int().positive().default(15),
  timeoutMs: z
    .number()
    .positive()
    .max(2 ** 31 - 1)
    .default(300_000),
})

/** Has Gemini CLI do one task with these servers' tools and no others. Throws a `GeminiError` if it cannot finish. */
export async function runGemini(options: GeminiOptions): Promise<GeminiResult> {
  try {
    return await run(options)
  } catch (cause) {
    throw cause instanceof GeminiError
      ? cause
      : new GeminiError('FAILED', `Cannot set up Gemini CLI: ${cause}`, { cause })
  }
}

async function run(options: GeminiOptions): Promise<GeminiResult> {
  const { task, systemPrompt, cwd = process.cwd(), env = process.env, signal, onProgress } = options
  refuseUnknownOptions(options, [...Object.keys(boundsSchema.shape), ...OTHER_OPTIONS])
  const bounds = boundsSchema.safeParse(options)
  if (!bounds.success) throw new GeminiError('BAD_INPUT', z.prettifyError(bounds.error))
  const { model, maxTurns, timeoutMs } = bounds.data
  checkTask(task)
  const gemini = findGemini({ bin: options.bin, env })

  const temp = await mkdtemp(join(tmpdir(), 'gemini-bridge-'))
  try {
    const files = { system: join(temp, 'system.md'), policy: join(temp, 'policy.toml'), log: join(temp, 'servers.log') }
    const changed = { ...runVariables(temp, files.system), [POLICY_VARIABLE]: files.policy }
    const restore = Object.fromEntries(Object.keys(changed).map((name) => [name, env[name]]))
    // It finds what a server leaves running. Gemini filters a server's variables, so each is given the mark itself.
    const mark = { [TREE_MARK_VARIABLE]: newTreeMark() }
    const servers = prepareServers(options.mcpServers ?? {}, {
      env,
      cwd,
      variables: { ...restore, ...mark },
      log: files.log,
    })
    const names = Object.keys(servers.settings)
    await writeFile(files.policy, buildPolicy(names, env))
    await writeFile(files.system, systemPrompt ?? defaultSystemPrompt(names.length > 0))
    await writeFile(files.log, '')
    const workspace = await prepareWorkspace(env, servers.settings, maxTurns)

    // An empty list would allow all of the user's servers, so then one is named that cannot exist.
    const allowed = names.join() || randomUUID()
    const flags = [`--model=${model}`, '--output-format=stream-json', '--approval-mode=default', '--extensions=none']
    const { state, mcpIssues } = await runCli({
      command: [...gemini, ...flags, `--allowed-mcp-server-names=${allowed}`],
      cwd: workspace,
      env: { ...env, ...changed, ...mark, ...servers.variables },
      input: promptFor(task, workspace, names),
      servers: names,
      timeoutMs,
      signal,
      onProgress,
    })

    const { answer, calls, warnings, tokens } = state
    if (mcpIssues) {
      const trouble =
        (await readFile(files.log, 'utf8')).trim() || `Gemini CLI could not use an MCP server (${names.join(', ')}).`
      // Gemini carries on without the server, and the model then answers with no tools.
      if (!calls.some((call) => call.status === 'success'))
        throw new GeminiError('MCP_FAILED', trouble, { calls, tokens })
      warnings.push(trouble)
    }
    return { answer: answer.trim(), calls, warnings, tokens }
  } finally {
    // A failure to remove the folder must not replace the result of the run.
    await rm(temp, { recursive: true, force: true, maxRetries: 3 }).catch(() => {})
  }
}
