import type { ToolResult } from '@sluice-mcp/wire'

/** The upstream tool that a call was meant for. */
export interface Target {
  /** `null` when the name fits no tool. */
  server: string | null
  tool: string
  /** It is not marked read-only. */
  writes: boolean
}

/** `unknown`: it was sent and no answer came, so it may have run. */
export type CallStatus = 'ok' | 'failed' | 'not_run' | 'unknown'

export interface Outcome extends Target {
  args: unknown
  status: CallStatus
  result?: ToolResult
  error?: string
}

export interface Call extends Outcome {
  /** The calls of one turn were chosen together, so none is a reaction to another. */
  turn: number
}

export const idOf = ({ server, tool }: Target): string => (server === null ? tool : `${server}/${tool}`)

export const mayHaveRun = ({ status }: Outcome): boolean => status !== 'not_run'
