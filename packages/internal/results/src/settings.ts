import type { ClientTraits } from '@sluice-mcp/clients'
import type { ToolResult } from '@sluice-mcp/wire'
import type { Policy } from './rules.js'
import type { ResultStore } from './store/result-store.js'

/** The owner that a stdio gateway and the CLI share, so that each can read what the other stored. */
export const LOCAL_OWNER = 'local'

export interface ReadSettings {
  /** As the user set it. 0 turns previews and paging off. */
  maxResultTokens?: number
  /** Unset for an unknown client or a program. */
  client?: ClientTraits
  store: ResultStore
  /** Whose results these are. Nobody else can read them. */
  owner: string
  /** Stops a read's `code`. */
  signal?: AbortSignal
  /** A command prints the result. It gets a preview in place of a first page, and reads on with `sluice read-result`. */
  inShell?: boolean
}

export interface ShapeSettings extends ReadSettings, Policy {
  /** The subagent that made the call, where the client tells. It has not seen what the owner's other agents were shown. */
  agent?: string
}

/** `repeated`: it went out whole, since the same call's preview was never read. */
export type ShapeStep = 'trimmed' | 'folded' | 'previewed' | 'paged' | 'repeated'

export interface Shaped {
  /** The very same object as the result, if nothing was done. */
  shown: ToolResult
  shapeSteps: ShapeStep[]
  /** The id of the stored text that `shown` stands for. */
  storedId?: string
}

export interface ReadRequest {
  id: string
  /** Where to start, in characters. */
  offset?: number
  /** Such as `10-40,90-120`. */
  lines?: string
  grep?: string
  /** Lines around each match. */
  context?: number
  /** Matches or passages. */
  limit?: number
  query?: string
  path?: string
  code?: string
}
