import type { CatalogTool, ToolResult } from '@sluice-mcp/wire'

/** The upstream tool that a call was meant for. */
export interface IntendedTool {
  /** `null` when the name fits no tool. */
  server: string | null
  tool: string
  /** It is not marked read-only. */
  writes: boolean
  /** The catalog's tool of that name, or the one that a misspelt name is nearest to. */
  listed?: CatalogTool
}

/** `unknown`: it was sent and no answer came, so it may have run. */
export type CallStatus = 'ok' | 'failed' | 'not_run' | 'unknown'

export interface CallOutcome extends IntendedTool {
  args: unknown
  status: CallStatus
  result?: ToolResult
  error?: string
}

export interface DelegateCall extends CallOutcome {
  /** The calls of one turn were chosen together, so none is a reaction to another. */
  turn: number
}

export const idOf = ({ server, tool }: IntendedTool): string => (server === null ? tool : `${server}/${tool}`)

export const mayHaveRun = ({ status }: CallOutcome): boolean => status !== 'not_run'
