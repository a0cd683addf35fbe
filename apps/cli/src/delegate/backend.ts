import type { Settings } from '@sluice-mcp/gateway-mcp'
import type { Environment } from '../shell/shell.js'
import type { Usage } from './usage.js'

/** The name under which Gemini CLI and Claude Code know the gateway. */
export const SERVER_NAME = 'sluice'

/** What the delegate's CLI says of a tool call. It also tells of those that it kept from the gateway. */
export type ToolEvent =
  | { type: 'call'; id: string; name: string; args: Record<string, unknown> }
  | { type: 'result'; id: string; error: string | undefined }

export interface Assignment {
  /** Must stay text, whatever it holds. */
  prompt: string
  systemPrompt: string
  /** The only server. Its headers are secret. */
  server: { type: 'http'; url: string; headers: { Authorization: string } }
  /** Unset for a cheap one. */
  model: string | undefined
  /** Only set for a backend that enforces it. */
  maxBudgetUsd: number | undefined
  maxTurns: number
  timeoutMs: number
  env: Environment
  signal: AbortSignal
  /** Tools are named as the gateway lists them. */
  onTool(event: ToolEvent): void
  /** What is reported is added up. */
  onUsage(usage: Usage): void
}

/** An agent CLI that can take a task. */
export interface Backend {
  /** For `--via` and the settings. */
  name: NonNullable<NonNullable<Settings['delegates']>['order']>[number]
  /** The model names that are its own. */
  models: RegExp
  /** Names the program where it is not on the PATH. */
  binVariable: string
  enforcesBudget: boolean
  isInstalled(env: Environment): boolean
  /** Resolves with the model's last words, and throws if the CLI did not finish. Either way its processes have ended. */
  run(assignment: Assignment): Promise<string>
}
