export type { ToolRef } from '@sluice-mcp/tool-patterns'

export interface Preset {
  groups?: string[]
  tools?: string[]
}

/** What a config file says. Every list holds `server/tool` ids or bare tool names, with `*` and `?` as wildcards. */
export interface ScopeRules {
  /** Every server is also a group. */
  servers: string[]
  groups?: Record<string, string[]>
  presets?: Record<string, Preset>
  /** Listed in every scope. */
  base?: string[]
  /** Never listed, found or called. Beats everything. */
  deny?: string[]
  /** The user is asked before each call. Beats `allow`. */
  ask?: string[]
  /** Run without a question. */
  allow?: string[]
  /** Count as marked read-only. */
  reads?: string[]
}

/** What whoever starts the program asks for. */
export interface ScopeRequest {
  groups?: string[]
  tools?: string[]
  presets?: string[]
  proMode?: boolean
  readOnly?: boolean
  /** `search` keeps the scope, but lists only `base`. */
  expose?: 'direct' | 'search'
}
