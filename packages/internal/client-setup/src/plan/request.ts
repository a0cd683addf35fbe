import type { Client, ServerList, Setup } from '../client.js'
import type { Move } from './plan.js'

export interface Target {
  site: ServerList
  /** Why its file must not be written. */
  locked?: string
  /** What the user should know if it is. */
  notes: string[]
}

export interface MoveRequest {
  client: Client
  setup: Setup
  targets: Target[]
  /** Servers to move in spite of a doubt. */
  anyway: string[]
  earlier: Move[]
  configFolder: string
  /** The config that `sluice` itself reads, unless the user has one. */
  freeUserConfig: string | undefined
  command(config: string): { command: string; args: string[] }
  exists(file: string): boolean
}
