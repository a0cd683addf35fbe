import type { Environment } from '../shell/shell.js'

/** The name under which a delegate knows the gateway. */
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
  server: { type: 'http'; url: string; headers: Record<string, string> }
  model: string | undefined
  maxTurns: number
  timeoutMs: number
  env: Environment
  signal: AbortSignal
  /** Tools are named as the gateway lists them. */
  onTool(event: ToolEvent): void
}

/** An agent CLI that can take a task. */
export interface Backend {
  /** For `--via`. */
  name: string
  /** The model names that are its own. */
  models: RegExp
  /** Resolves with the model's last words, and throws if the CLI did not finish. Either way its processes have ended. */
  run(assignment: Assignment): Promise<string>
}
