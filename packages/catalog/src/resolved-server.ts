import type { Capabilities, Generation, JsonObject } from '@sluice-mcp/wire'
import type { Environment } from './config/expand.js'
import type { Launch, LocalLaunch } from './config/launch.js'
import type { RemoteLaunch } from './config/remote-launch.js'
import type { Masks } from './config/secrets.js'
import type { ServerEntry } from './config/server-entry.js'

/** Where a server's login is kept, and which one was there when the server was set up. */
export interface LoginSlot {
  path: string
  id: string | undefined
}

/**
 * Sluice stands in for the client of one server, and the server should notice nothing: its entry is not expanded, it gets
 * the client's own name, capabilities and environment, and its stderr is passed on.
 */
export interface InPlace {
  clientInfo: JsonObject
}

/** Everything needed to connect to one server. */
export interface ResolvedServer {
  name: string
  entry: ServerEntry
  launch: Launch
  inherited: Environment
  capabilities: Capabilities
  /** The generation to speak, if the server speaks both. */
  generation: Generation
  masks: Masks
  inPlace: InPlace | undefined
  configPath: string | undefined
  /** Set for a remote server. */
  login: LoginSlot | undefined
}

export type RemoteServer = ResolvedServer & { launch: RemoteLaunch; login: LoginSlot }

export const isRemote = (server: ResolvedServer): server is RemoteServer => server.launch.type !== 'stdio'

export type LocalServer = ResolvedServer & { launch: LocalLaunch }

/** The client's own. With no client, a local server is spared the probe of 2026-07-28, on which some exit. */
export const preferredGeneration = (launch: Launch, client: Generation | undefined): Generation =>
  client ?? (launch.type === 'stdio' ? '2025' : '2026')

export const startTimeoutOf = ({ entry }: ResolvedServer): number => entry.startTimeoutMs ?? 60_000
