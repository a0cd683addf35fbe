import type { Via } from '@sluice-mcp/call-log'
import type { CatalogOptions } from '@sluice-mcp/catalog'
import { sluiceFolders } from '@sluice-mcp/user-files'
import { type CallContext, messageOf, oneLine, type ToolResult } from '@sluice-mcp/wire'
import type { CallHooks, CallRecord } from '../call/hooks.js'
import { warnOnce } from '../log.js'
import type { CallLogger, CallOrigin } from './call-logger.js'
import { DefinitionReview } from './definition-review.js'
import type { RecordedCaller, RecordedGateway, Recording, RecordOptions } from './recording.js'
import type { StatusFile } from './status-file.js'

/** The status file is first written after this, so that it does not compete with the first answers. */
const SETTLE_MS = 100
const MAX_CLIENT_NAMES = 20
/** A call fails as soon as its server has stopped. Only one that waits for an approval takes longer than this. */
const LAST_CALLS_MS = 1000

/** Keeps what `sluice log`, `stats`, `status` and `changes` show. Each part is loaded when it is first needed. */
export class Recorder implements Recording {
  readonly definitions: DefinitionReview
  readonly stateFolder: string
  readonly via: Via
  readonly clientNames = new Set<string>()
  readonly #settling = setTimeout(() => this.#openStatusFile().catch(() => {}), SETTLE_MS).unref()
  #logger: Promise<CallLogger | undefined> | undefined
  #statusFile: StatusFile | undefined
  #closed = false
  #unloggedCalls = 0
  #onAllLogged: (() => void) | undefined

  constructor(
    readonly gateway: RecordedGateway,
    private readonly options: RecordOptions,
    readonly project: string = process.cwd(),
  ) {
    this.stateFolder = options.stateFolder ?? sluiceFolders().state
    this.via = options.via ?? 'library'
    this.definitions = new DefinitionReview(this)
  }

  configChanged(): void {
    this.definitions.catchUp()
    this.#statusFile?.updateSoon()
  }

  get catalogOptions(): Pick<CatalogOptions, 'review' | 'onActivity'> {
    return {
      review: (offer) => this.definitions.review(offer),
      onActivity: (server, note) => {
        if (note === undefined) return this.#statusFile?.updateLater()
        this.debug(() => `${server} ${note}`)
        this.#statusFile?.updateSoon()
      },
    }
  }

  debug(line: () => string): void {
    this.options.debug?.(line)
  }

  noteClient(name: string | undefined): void {
    if (name === undefined || this.clientNames.has(name) || this.clientNames.size >= MAX_CLIENT_NAMES) return
    this.clientNames.add(name)
    this.debug(() => `serving the client ${oneLine(name)}`)
    this.#statusFile?.updateSoon()
  }

  /** The hooks that record a call, and the context to make it in. */
  beginCall(origin: CallOrigin, context: CallContext): { hooks: CallHooks; context: CallContext } {
    const span = this.options.tracer?.startSpan(origin.caller, context)
    // It loads while the call is under way, since a command may end right after.
    const loading = this.#loadLogger()
    this.#unloggedCalls++
    const onCall = async (record: CallRecord): Promise<void> => {
      const cancelled = context.signal?.aborted === true
      span?.end(record)
      const logger = await loading
      logger?.logCall(record, origin, cancelled)
      if (--this.#unloggedCalls === 0) this.#onAllLogged?.()
    }
    return { hooks: { onCall }, context: span?.context ?? context }
  }

  /** For a call that the client has made by itself. */
  async logCall(record: CallRecord, origin: CallOrigin): Promise<void> {
    const logger = await this.#loadLogger()
    logger?.logCall(record, origin, false)
  }

  /** Logs a read of a stored result that has just begun, and gives its answer. */
  async logRead(id: string, caller: RecordedCaller, read: Promise<ToolResult>): Promise<ToolResult> {
    const startedAt = Date.now()
    const [answer, logger] = await Promise.all([read, this.#loadLogger()])
    logger?.logRead(id, answer, caller, startedAt)
    return answer
  }

  async close(): Promise<void> {
    this.#closed = true
    clearTimeout(this.#settling)
    this.definitions.close()
    this.#statusFile?.close()
    if (this.#unloggedCalls > 0) await this.#awaitLastCalls()
    const logger = await this.#logger
    logger?.close()
    await this.options.tracer?.close()
  }

  #awaitLastCalls(): Promise<void> {
    return new Promise((resolve) => {
      const timer = setTimeout(resolve, LAST_CALLS_MS)
      this.#onAllLogged = () => resolve(clearTimeout(timer))
    })
  }

  #loadLogger(): Promise<CallLogger | undefined> | undefined {
    if (this.gateway.settings.log === 'off' && !this.options.debug) return undefined
    this.#logger ??= import('./call-logger.js').then(
      ({ CallLogger }) => new CallLogger(this),
      // An upgrade may have removed this gateway's files, and that must not fail a call.
      (error) => void warnOnce(`Calls are not logged: ${messageOf(error)}`),
    )
    return this.#logger
  }

  async #openStatusFile(): Promise<void> {
    const { StatusFile } = await import('./status-file.js')
    if (!this.#closed) this.#statusFile = new StatusFile(this)
  }
}
