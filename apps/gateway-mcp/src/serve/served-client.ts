import type { Generation } from '@sluice-mcp/wire'
import type { Caller } from '../caller.js'
import type { ClientEvents } from './client-events.js'
import type { ParkedCalls } from './parked-calls.js'
import type { Service } from './service.js'

/** One client, as its requests find it. */
export interface ServedClient {
  generation: Generation
  /** With the capabilities of the client's first message. */
  caller: Caller
  service: Service
  /** Tells this client from the others that share a server. */
  client: unknown
  /** Other clients may use the same servers. */
  shared?: boolean
  /** For a session: whether it has ended, or its client has hung up. */
  hasLeft?(): boolean
  parked: ParkedCalls
  /** Needed by a 2025 client, to subscribe to resources. */
  events?: ClientEvents
  /** Requests wait for this, and fail with it. */
  ready?: Promise<unknown>
}
