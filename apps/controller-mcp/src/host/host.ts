import { rmSync } from 'node:fs'
import { createServer, type Server, type Socket } from 'node:net'
import { admit, type Channel, type Endpoint, isRemoved, listenPrivately } from '@sluice-mcp/local-socket'
import manifest from '../../package.json' with { type: 'json' }
import { answerWith } from '../answer.js'
import { DISCONNECTED } from '../cancellation.js'
import { findTool } from '../scope.js'
import { ProcessTable } from '../sessions/process-table.js'
import { writeState } from '../state/state-files.js'
import { toolGroups } from '../tools/groups.js'
import { type Message, readHostRecord } from './protocol.js'

const CHECK_MS = 1000
// Long enough to serve a run of calls that start nothing.
const EMPTY_MS = 10_000
const OTHER_VERSION_NOTE = `Sluice ${manifest.version}, not this controller's version, runs the sessions until it holds none.`

/** Holds the processes of controllers that come and go. It leaves once it has none. */
export class Host {
  readonly #table = new ProcessTable()
  #listener: { server: Server; endpoint: Endpoint } | undefined
  #calls = 0
  #lastCallAt = Date.now()
  #emptyMs = EMPTY_MS
  #leaving = false

  constructor(private readonly recordPath: string) {}

  async listen(): Promise<void> {
    await this.#openSocket()
    for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP']) process.on(signal, () => this.#leave())
    setInterval(() => this.#check().catch(() => {}), CHECK_MS)
  }

  async #openSocket(): Promise<void> {
    const server = createServer()
    const endpoint = await listenPrivately(server)
    server.on('connection', (socket) => void this.#serve(socket, endpoint))
    this.#listener?.server.close()
    this.#listener = { server, endpoint }
    await writeState(this.recordPath, { pid: process.pid, version: manifest.version, ...endpoint })
  }

  async #check(): Promise<void> {
    if (this.#shouldExit()) return this.#leave()
    // Temporary folders are emptied at a logout, or after some days. The next controller would then replace this host.
    if (this.#listener && isRemoved(this.#listener.endpoint.socket)) await this.#openSocket()
  }

  async #serve(socket: Socket, endpoint: Endpoint): Promise<void> {
    const channel = await admit<Message>(socket, endpoint, () => !this.#leaving)
    if (!channel) return
    this.#calls++
    await this.#answer(channel)
    socket.end()
    this.#calls--
    this.#lastCallAt = Date.now()
  }

  async #answer(channel: Channel<Message>): Promise<void> {
    const call = (await channel.receive())?.message
    if (call?.type !== 'call') return
    if (call.versionsDiffer && this.#calls === 1 && this.#table.all.length === 0) {
      channel.send({ type: 'leaving' })
      return this.#leave()
    }
    this.#emptyMs = Math.min(EMPTY_MS, call.settings.keepIdleMs)
    const cancellation = new AbortController()
    void channel.receive().then((frame) => {
      cancellation.abort(frame?.message.type === 'cancel' ? frame.message.reason : DISCONNECTED)
    })
    const context = {
      settings: call.settings,
      table: this.#table,
      signal: cancellation.signal,
      progress: (message: string) => channel.send({ type: 'progress', message }),
    }
    const result = await answerWith(async () => {
      const answer = await findTool(Object.values(toolGroups).flat(), call.tool).run(call.args, context)
      return call.versionsDiffer ? { ...answer, hostNote: OTHER_VERSION_NOTE } : answer
    })
    channel.send({ type: 'answer', result })
  }

  #shouldExit(): boolean {
    const isEmpty = this.#calls === 0 && this.#table.all.length === 0 && Date.now() > this.#lastCallAt + this.#emptyMs
    // Without its record nobody could reach its sessions, or stop them.
    return isEmpty || !this.#ownsRecord()
  }

  #ownsRecord(): boolean {
    try {
      return readHostRecord(this.recordPath)?.pid === process.pid
    } catch {
      return true // A passing failure to read it must not end the user's work.
    }
  }

  async #leave(): Promise<void> {
    if (this.#leaving) return
    this.#leaving = true
    if (this.#ownsRecord()) rmSync(this.recordPath, { force: true })
    await this.#table.close().finally(() => process.exit())
  }
}
