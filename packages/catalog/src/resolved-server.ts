import type { Capabilities, Introduction } from '@sluice-mcp/wire'
import type { Environment } from './config/expand.js'
import type { Launch, LocalLaunch } from './config/launch.js'
import type { RemoteLaunch } from './config/remote-launch.js'
import type { Masks } from './config/secrets.js'
import type { ServerEntry } from './config/server-entry.js'

export type Generation = Introduction['generation']

/** Where a server's login is kept, and which one was there when the server was set up. */
export interface LoginSlot {
  path: string
  id: string | undefined
}

/** Everything needed to connect to one server. */
export interface ResolvedServer {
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

export type RemoteServer = ResolvedServer & { launch: RemoteLaunch; login: LoginSlot }

export const isRemote = (server: ResolvedServer): server is RemoteServer => server.launch.type !== 'stdio'

export type LocalServer = ResolvedServer & { launch: LocalLaunch }

export const startTimeoutOf = ({ entry }: ResolvedServer): number => entry.startTimeoutMs ?? 60_000
