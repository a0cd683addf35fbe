export interface ServerStatus {
  /** An `idle` server starts at its next use. */
  state: 'idle' | 'starting' | 'running' | 'failed'
  /** Of a local server that is up. */
  pid: number | undefined
  /** Why it failed. */
  problem: string | undefined
  /** The end of what it last printed, with secrets masked. */
  stderr: string | undefined
}
