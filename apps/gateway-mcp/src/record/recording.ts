// What the parts of the record are given. They read the gateway and its callers, and change neither.
import type { Via } from '@sluice-mcp/call-log'
import type { Catalog, CatalogView, Config, Upstream } from '@sluice-mcp/catalog'
import type { CallContext } from '@sluice-mcp/wire'
import type { CallRecord } from '../call/hooks.js'
import type { Settings } from '../settings.js'

export interface RecordOptions {
  /** How calls reach this gateway. By default `library`. */
  via?: Via
  /** By default the platform's state folder, where the CLI looks. */
  stateFolder?: string | undefined
  /** Hears of starts, handshakes and decisions. A line is made only if it is asked for, and has its secrets masked. */
  debug?: ((line: () => string) => void) | undefined
  tracer?: Tracer | undefined
}

export interface RecordedGateway {
  readonly config: Config
  readonly settings: Settings
  readonly catalogs: Catalog[]
  readonly upstreams: Upstream[]
}

export interface RecordedCaller {
  readonly view: Pick<CatalogView, 'catalog' | 'identify'>
  readonly options: { clientName?: string }
}

export interface Recording {
  readonly gateway: RecordedGateway
  readonly via: Via
  readonly stateFolder: string
  readonly project: string
  readonly clientNames: ReadonlySet<string>
  debug(line: () => string): void
}

export interface Tracer {
  /** Gives the context to make the call in, from which the server learns of the span. */
  startSpan(caller: RecordedCaller, context: CallContext): { context: CallContext; end(record: CallRecord): void }
  /** Sends what is left. */
  close(): Promise<void>
}
