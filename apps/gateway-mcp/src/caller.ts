import {
  type DiscoverOptions,
  firstSentence,
  type SearchOptions,
  type SearchResult,
  signature,
} from '@sluice-mcp/catalog'
import { traitsOf } from '@sluice-mcp/clients'
import { LOCAL_OWNER, type ShapeSettings } from '@sluice-mcp/results'
import type { ScriptHost } from '@sluice-mcp/sandbox'
import { hint } from '@sluice-mcp/spelling'
import {
  CALL_CONTEXT_KEYS,
  type CallContext,
  type Capabilities,
  type CatalogTool,
  copyArguments,
  messageOf,
  type Tool,
  type ToolResult,
} from '@sluice-mcp/wire'
import { appViewOf } from './approval/app-tools.js'
import { QuestionQueue } from './approval/question-queue.js'
import { type CallOptions, callTool } from './call/call-path.js'
import type { CallHooks, CallRecord } from './call/hooks.js'
import { GatewayError, refuseUnknownOptions } from './error.js'
import type { GatewayCore, ScopedView, ViewOptions } from './gateway-core.js'
import type { Settings } from './settings.js'
import { verifyScope } from './verify-scope.js'

const DEFAULT_WAIT_MS = 10_000

export interface ExtraTool {
  name: string
  definition: Tool
  run(args: unknown): Promise<ToolResult>
}

export interface CallerOptions extends ViewOptions, CallHooks {
  /** The name that the MCP client gives for itself. */
  clientName?: string
  /** Who stands behind the calls that are made directly. By default `program`. */
  approver?: 'cli-user' | 'program'
  /** No user is there, as for a delegate, so a tool that needs one is refused under any name. */
  unattended?: boolean
  /** A person or an agent reads its results in a shell. Large ones are then previewed, for `sluice read-result`. */
  inShell?: boolean
  /** Stored results can be read by callers with the same owner only. */
  owner?: string
  /** How long to wait for a server's first discovery: 10 s by default. `Infinity` also waits to renew doubtful listings. */
  waitMs?: number
  /** Listed for an MCP client beside the base tools, and answered by the caller itself. */
  extraTools?: ExtraTool[]
}

/** One user of a gateway: an MCP client, a command, a delegate. Cheap to make. */
export class Caller {
  #cached: { settings: Settings; view: ScopedView }
  #lastOffer: { json: string; caller: Caller } | undefined

  constructor(
    readonly gateway: GatewayCore,
    readonly options: CallerOptions,
  ) {
    refuseUnknownOptions(options, [
      'scope',
      'capabilities',
      'generation',
      'sharesLocalServers',
      'clientName',
      'approver',
      'unattended',
      'inShell',
      'owner',
      'waitMs',
      'extraTools',
      'guard',
      'onCall',
    ])
    this.#cached = { settings: gateway.settings, view: gateway.view(options) }
    gateway.recorder?.noteClient(options.clientName)
  }

  get view(): ScopedView {
    const { settings, recorder } = this.gateway
    recorder?.definitions.catchUp()
    if (this.#cached.settings !== settings) this.#cached = { settings, view: this.gateway.view(this.options) }
    return this.#cached.view
  }

  get resultSettings(): ShapeSettings {
    const { settings, options, store } = this.gateway
    return {
      trim: settings.trim,
      maxResultTokens: settings.maxResultTokens,
      client: traitsOf(this.options.clientName),
      inShell: this.options.inShell,
      stripMarkdown: options.stripMarkdown ?? true,
      owner: this.options.owner ?? LOCAL_OWNER,
      store,
    }
  }

  /** The same caller with these options changed. Its hooks stay. */
  with(changes: Omit<CallerOptions, keyof CallHooks>): Caller {
    const { guard, onCall } = this.options
    return new Caller(this.gateway, { ...this.options, ...changes, guard, onCall })
  }

  /** The same caller with these capabilities. */
  offering(capabilities: Capabilities): Caller {
    const json = JSON.stringify(capabilities)
    if (this.#lastOffer?.json !== json) this.#lastOffer = { json, caller: this.with({ capabilities }) }
    return this.#lastOffer.caller
  }

  get #waitMs(): number | undefined {
    const { waitMs = DEFAULT_WAIT_MS } = this.options
    return Number.isFinite(waitMs) ? waitMs : undefined
  }

  /** Lists the servers in reach that have no stored listing. Those that stay unknown are in `view.missing`. */
  discover(options: Omit<DiscoverOptions, 'waitMs'> = {}): Promise<void> {
    return this.view.discover({ waitMs: this.#waitMs, ...options })
  }

  /** Throws if the scope names a tool that does not exist. Returns warnings. */
  verifyScope(): Promise<string[]> {
    const { rules, scope: outer, options } = this.gateway
    const scope = this.options.scope ? { request: this.options.scope, outer } : { request: options.scope ?? {} }
    return verifyScope({ view: this.view, rules, waitMs: this.#waitMs, ...scope })
  }

  /** Throws for a server that is out of reach or not in the config. */
  requireServer(server: string): void {
    const { catalog, scope } = this.view
    const known = [...catalog.listed.keys(), ...catalog.leftOut.keys()].filter(scope.reaches)
    if (known.includes(server)) return
    throw new GatewayError('UNKNOWN_NAME', `Unknown server ${server}. ${hint(server, known)}`)
  }

  find(name: string): Promise<CatalogTool> {
    return this.view.find(name, { waitMs: this.#waitMs })
  }

  async search(query: string, options: SearchOptions = {}): Promise<SearchResult> {
    const { server } = options
    if (server !== undefined) this.requireServer(server)
    await this.discover({
      servers: (name) => server === undefined || name === server,
      forTools: true,
      lists: ['tools'],
    })
    return this.view.index.search(query, options)
  }

  async call(name: string, args?: unknown, context: CallContext = {}, options: CallOptions = {}): Promise<ToolResult> {
    refuseUnknownOptions(options, ['trim', 'route', 'completeArguments', 'guard', 'onCall'])
    refuseUnknownOptions(context, CALL_CONTEXT_KEYS)
    const isFromProgram = !options.route && this.options.approver !== 'cli-user'
    return this.#call(name, isFromProgram ? copyArguments(args, GatewayError) : args, context, options)
  }

  #call(
    name: string,
    args: unknown,
    context: CallContext,
    options: CallOptions,
    questions?: QuestionQueue,
  ): Promise<ToolResult> {
    // Only a script's calls share a queue of questions.
    const inScript = questions && true
    const recorded = this.gateway.recorder?.beginCall({ caller: this, inScript }, context)
    return callTool({
      caller: this,
      route: options.route,
      questions,
      view: options.route === 'app' ? appViewOf(this.view) : this.view,
      name,
      args,
      context: recorded?.context ?? context,
      completeArguments: options.completeArguments,
      inPlace: this.gateway.options.inPlace !== undefined,
      hooks: [this.gateway.options, this.options, options, recorded?.hooks ?? {}],
      waitMs: this.#waitMs,
      shaping: options.trim === false ? undefined : this.resultSettings,
    })
  }

  /** Runs the body of an async function in the sandbox. The result is whole, and has `isError` if the script failed. */
  async runScript(
    code: string,
    context: CallContext = {},
    options: Pick<CallOptions, 'route'> = {},
  ): Promise<ToolResult> {
    refuseUnknownOptions(options, ['route'])
    const { runScript } = await import('@sluice-mcp/sandbox')
    return runScript(code, this.#scriptHost(context, options.route), { signal: context.signal })
  }

  /** A script's calls take the one path, and get their results whole. */
  #scriptHost(context: CallContext, route: CallOptions['route']): ScriptHost {
    // The rounds and the progress of the script's own request are not those of any one call in it.
    const { round, onProgress, ...shared } = context
    const questions = new QuestionQueue()
    return {
      call: async (tool, args, signal) => {
        let wasSent = true
        const onCall = ({ sent }: CallRecord): void => {
          wasSent = sent
        }
        try {
          return await this.#call(tool, args, { ...shared, signal }, { trim: false, route, onCall }, questions)
        } catch (cause) {
          // A guard's own error does not say that nothing ran.
          throw wasSent ? cause : new GatewayError('REFUSED', messageOf(cause), { cause })
        }
      },
      awaitsApproval: (signal) => questions.waiting.has(signal),
      search: async (query) =>
        (await this.search(query)).hits.map(({ id, definition }) => ({
          id,
          signature: signature(definition),
          description: firstSentence(definition),
        })),
    }
  }
}
