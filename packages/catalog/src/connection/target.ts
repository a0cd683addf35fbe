import type { Capabilities, Introduction } from '@sluice-mcp/wire'
import type { Environment } from '../config/expand.js'
import type { Launch, LocalLaunch } from '../config/launch.js'
import type { RemoteLaunch } from '../config/remote-launch.js'
import type { Masks } from '../config/secrets.js'
import type { ServerEntry } from '../config/server-entry.js'

export type Generation = Introduction['generation']

/** Where a server's login is kept, and which one was there when the server was set up. */
export interface LoginSlot {
  path: string
  id: string | undefined
}

/** Everything needed to connect to one server. */
export interface Target {
  name: string
  entry: ServerEntry
  launch: Launch
  inherited: Environment
  capabilities: Capabilities
  masks: Masks
  configPath: string | undefined
  /** Set for a remote server. */
  login: LoginSlot | undefined
}

export type RemoteTarget = Target & { launch: RemoteLaunch; login: LoginSlot }

export const isRemote = (target: Target): target is RemoteTarget => target.launch.type !== 'stdio'

export type LocalTarget = Target & { launch: LocalLaunch }

export const startTimeoutOf = ({ entry }: Target): number => entry.startTimeoutMs ?? 60_000
