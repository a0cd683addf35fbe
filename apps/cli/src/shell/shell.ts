export type Environment = Record<string, string | undefined>

export interface ShellState {
  cwd: string
  env: Environment
  /** Which streams are terminals. */
  tty: { stdin: boolean; stdout: boolean; stderr: boolean }
  columns: number
}

export interface ShellActions {
  /** Raw, and resolves once it is written. Commands print through `Output`. */
  write(stream: 'stdout' | 'stderr', data: string | Uint8Array): Promise<void>
  /** A file, or stdin for `-`. */
  read(path: string): Promise<Uint8Array>
  /** Writes a file that the user named. */
  save(path: string, data: string | Uint8Array): Promise<void>
  /** Reads a line from the terminal. */
  ask(question: string): Promise<string>
}

/** The process that the user started, seen from wherever the command runs. */
export interface Shell extends ShellState, ShellActions {
  /** Aborted by Ctrl-C. */
  signal: AbortSignal
}
