import type { ServerList } from '../client.js'
import type { Machine } from '../machine.js'
import type { FileChange } from './draft.js'

export interface InitOptions {
  machine: Machine
  /** Sluice's folder for backups and for its record of what was set up. */
  stateFolder: string
  /** The folder of stored results. */
  store: string
  /** Where Sluice looks for the user's own config, the place for a new one first. */
  userConfigs: [string, ...string[]]
  /** The config that SLUICE_CONFIG names, which applies in place of those. Later runs remember it. */
  namedConfig?: string
  /** Node, and the gateway's script. */
  gateway: [node: string, script: string]
  undo?: boolean
  /** Also edits the files of the project in the working folder. */
  project?: boolean
  /** Servers whose results become previews although a hook inspects them. */
  anyway: string[]
}

export interface Reasoned {
  server: string
  reason: string
}

/** What happens to one list of servers. It is shown, so it holds names and paths and never a value. */
export interface Step extends Omit<ServerList, 'path'> {
  wraps: string[]
  /** Wrapped by an earlier run, and brought up to date. */
  renews: string[]
  /** Wrapped by an earlier run, and up to date. */
  wrapped: string[]
  unwraps: string[]
  /** Back from behind the one gateway that version 0.1.0 set up. */
  returns: string[]
  /** Wrapped, with their results left as they are. */
  whole: Reasoned[]
  stays: Reasoned[]
  notes: string[]
}

export interface Plan {
  steps: Step[]
  /** What is added or removed besides the wrapping. */
  extras: { action: 'adds' | 'removes'; what: string; file: string }[]
  /** What wrapping gives in this client. */
  gains: { previews: boolean; listsByName: boolean }
  /** The config that the entries name, if it is not the usual one. */
  namedConfig?: string
  /** In the order of writing. */
  changes: FileChange[]
}

export const emptyStep = ({ scope, project, file }: Omit<ServerList, 'path'>): Step => ({
  scope,
  project,
  file,
  wraps: [],
  renews: [],
  wrapped: [],
  unwraps: [],
  returns: [],
  whole: [],
  stays: [],
  notes: [],
})

export const isEmptyStep = (step: Step): boolean =>
  Object.values(step).every((value) => !Array.isArray(value) || value.length === 0)
