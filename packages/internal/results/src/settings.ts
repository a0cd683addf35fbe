import type { Policy } from './rules.js'
import type { ResultStore } from './store/result-store.js'

export const DEFAULT_MAX_RESULT_TOKENS = 10_000

/** The owner that a stdio gateway and the CLI share, so that each can read what the other stored. */
export const LOCAL_OWNER = 'local'

export interface ReadSettings {
  /** 0 turns paging off. */
  maxResultTokens: number
  store: ResultStore
  /** Whose results these are. Nobody else can read them. */
  owner: string
}

export interface ShapeSettings extends ReadSettings, Policy {}

export interface ReadRequest {
  id: string
  /** Where to start, in characters. */
  offset?: number
  grep?: string
  path?: string
}
