import type { CallerOptions } from '../caller.js'

export interface HttpLimits {
  maxBodyBytes: number
  maxSessions: number
  /** A session ends after this long without an open request or stream. */
  sessionIdleMs: number
}

export interface HttpOptions {
  /** 0 takes a free one. */
  port: number
  /** The address to listen on. By default 127.0.0.1. */
  host?: string
  /** Names under which clients reach the gateway, beside loopback and its own address. */
  allowedHosts?: string[]
  /** By default a random one. */
  token?: string
  /** false lets in whoever reaches the port. */
  requireToken?: boolean
  /** Holds for every client. With a `scope`, the URL cannot name another. With an `owner`, all share stored results. */
  caller?: CallerOptions
  limits?: Partial<HttpLimits>
}

export interface HttpServer {
  /** Ends in `/mcp`. */
  url: string
  /** For `Authorization: Bearer TOKEN`. */
  token: string
  /** Ends every session and connection. The gateway and its servers stay. */
  close(): Promise<void>
}
