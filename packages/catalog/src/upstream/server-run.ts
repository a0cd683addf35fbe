import { messageOf } from '@sluice-mcp/wire'
import type { Launch } from '../config/launch.js'
import type { Connection } from '../connection/connection.js'
import type { Route } from '../connection/routes.js'
import { CatalogError } from '../error.js'
import type { LocalServer, ResolvedServer } from '../resolved-server.js'
import type { ChildTransport } from '../stdio/child-transport.js'
import type { KnownListing } from './known-listing.js'
import { ListReader } from './list-reader.js'
import { stampNamedFiles, withoutOutputs } from './stored/named-files.js'
import { type Audience, UnpromptedMessages } from './unprompted-messages.js'

export interface RunOwner extends Omit<Audience, 'listChanged' | 'generation'> {
  known: KnownListing
  /** The note says what has happened, unless the server has only printed something. */
  activity(note?: string): void
  warn(problem: string): void
}

/** One run of a server: its process, its handshake and its first listing. */
export class ServerRun {
  readonly messages: UnpromptedMessages
  /** Unset for a remote server. */
  child: ChildTransport | undefined
  /** Unset until the handshake is done. */
  reader: ListReader | undefined

  constructor(
    private readonly server: ResolvedServer,
    private readonly owner: RunOwner,
  ) {
    this.messages = new UnpromptedMessages(server, {
      ...owner,
      generation: () => owner.known.current?.generation,
      listChanged: (list) => this.reader?.changed(list),
    })
  }

  /** Resolves when the server has listed its tools. */
  async start(signal: AbortSignal): Promise<Connection> {
    const { server, messages } = this
    const { known, activity, warn } = this.owner
    const filesAtLaunch = stampNamedFiles(server)
    activity(`starting ${targetOf(server.launch)}`)
    // A local server boots while the SDK loads.
    const launched = await this.#launch()
    const { Connection } = await import('../connection/connection.js')
    const connection = await Connection.open(
      server,
      known.current?.generation,
      {
        request: (message, withdrawn) => messages.request(message, withdrawn),
        notification: (message) => messages.notification(message),
        warning: warn,
        attempt: (route, child) => this.#attempt(route, child),
      },
      signal,
      launched,
    )
    known.begin(withoutOutputs(filesAtLaunch, stampNamedFiles(server)))
    await this.#listTools(connection, signal)
    void connection.closed.then(({ reason }) => activity(signal.aborted ? 'was stopped' : `has ended: ${reason}`))
    return connection
  }

  async #launch(): Promise<ChildTransport | undefined> {
    if (this.server.launch.type !== 'stdio') return undefined
    const { ChildTransport } = await import('../stdio/child-transport.js')
    return new ChildTransport(this.server as LocalServer).launchNow()
  }

  #attempt({ generation, isLegacySse }: Route, child: ChildTransport | undefined): void {
    this.child = child
    if (child) child.onoutput = () => this.owner.activity()
    const transport = child ? 'stdio' : isLegacySse ? 'SSE' : 'HTTP'
    this.owner.activity(`handshake of ${generation} over ${transport}`)
  }

  async #listTools(connection: Connection, signal: AbortSignal): Promise<void> {
    this.reader = new ListReader(connection, this.owner.known)
    signal.addEventListener('abort', () => connection.close())
    try {
      signal.throwIfAborted()
      await this.reader.readTools()
    } catch (error) {
      await connection.close()
      const { reason = messageOf(error), stderr } = error instanceof CatalogError ? error : {}
      const summary = `Server ${this.server.name} did not list its tools: ${reason}.`
      throw new CatalogError('UNREACHABLE', summary, { cause: error, reason, stderr })
    }
  }
}

/** Without a URL's path and query, which may be a secret of their own. */
const targetOf = (launch: Launch): string =>
  launch.type === 'stdio' ? [launch.command, ...launch.args].join(' ') : new URL(launch.url).origin
