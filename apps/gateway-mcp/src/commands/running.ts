/** A command that has begun to serve. */
export interface Running {
  /** Resolves when the client has left. */
  done: Promise<void>
  /** Stops every server. */
  close(): Promise<void>
}
