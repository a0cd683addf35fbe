/** Holds a `ServerCommand` as base64url JSON, in which Gemini finds no `$` to expand. */
export const COMMAND_VARIABLE = 'GEMINI_BRIDGE_LAUNCH'

export interface ServerCommand {
  name: string
  command: string
  args: string[]
  cwd: string
  /** A variable without a value is removed. */
  env: [name: string, value: string | null | undefined][]
  /** The file that is told if the server stops by itself. Gemini does not say which server failed. */
  log: string
}
