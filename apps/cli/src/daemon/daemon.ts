import { rmSync, utimes } from 'node:fs'
import { createServer, type Socket } from 'node:net'
import { admit, type Endpoint, listenPrivately } from '@sluice-mcp/local-socket'
import { ownPidNamespace } from '@sluice-mcp/process-tree/pid-namespace'
import { writePrivateFile } from '@sluice-mcp/user-files'
import { execute } from '../execute.js'
import { leave } from '../leave.js'
import { GatewayHolder } from '../project/gateway-holder.js'
import type { Message } from './channel.js'
import { isCrowdedOut } from './crowding.js'
import { type DaemonRecord, FORMAT, readRecord } from './record.js'
import { remoteShell } from './remote-shell.js'
import type { DaemonSettings } from './start.js'

const FIRST_CALLER_MS = 30_000
const CHECK_RECORD_MS = 1000
const HEARTBEAT_MS = 1000

/** Runs the commands of any number of callers on one gateway, until it is idle, stopped, replaced or crowded out. */
export class Daemon {
  readonly #holder = new GatewayHolder(process.env)
  readonly #server = createServer()
  readonly #callers = new Set<Socket>()
  #socketPath = ''
  #commands = 0
  #served = false
  #idleSince = Date.now()
  #idle: NodeJS.Timeout | undefined
  #retired = false

  constructor(private readonly settings: DaemonSettings) {}

  async listen(): Promise<void> {
    const { build, folder, config, recordPath } = this.settings
    const endpoint = await listenPrivately(this.#server)
    const own = { pid: process.pid, pidNamespace: ownPidNamespace() }
    const record: DaemonRecord = { format: FORMAT, ...own, ...endpoint, build, folder, config }
    this.#socketPath = endpoint.socket
    this.#server.on('connection', (socket) => void this.#serve(socket, endpoint))
    await writePrivateFile(recordPath, JSON.stringify(record))
    for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP']) process.on(signal, () => this.#exit())
    setInterval(() => this.#retireIfDue(record), CHECK_RECORD_MS)
    this.#rest()
  }

  async #serve(socket: Socket, endpoint: Endpoint): Promise<void> {
    const channel = await admit<Message>(socket, endpoint, () => !this.#retired)
    if (!channel) return
    this.#callers.add(socket)
    clearTimeout(this.#idle)

    const message = (await channel.receive())?.message
    if (message?.type === 'run') {
      this.#commands++
      const heartbeat = setInterval(() => channel.send({ type: 'heartbeat' }), HEARTBEAT_MS)
      const code = await execute(message.request, remoteShell(channel, message.state), this.#holder)
      clearInterval(heartbeat)
      channel.send({ type: 'exit', code })
      this.#commands--
      this.#served = true
      this.#idleSince = Date.now()
      utimes(this.settings.recordPath, new Date(), new Date(), () => {})
    } else if (message?.type === 'status') {
      const upstreams = [...(this.#holder.gateway?.view({}).catalog.upstreams.values() ?? [])]
      const servers = upstreams.filter(({ running }) => running).map(({ name }) => name)
      channel.send({ type: 'running', servers, commands: this.#commands })
    } else if (message?.type === 'stop') {
      // The caller learns of the end from the socket, which closes with this process.
      if (!message.gently || this.#callers.size === 1) return this.#exit()
      this.#retire()
    }
    socket.end(() => {
      this.#callers.delete(socket)
      this.#rest()
    })
  }

  #rest(): void {
    if (this.#callers.size > 0) return
    // Commands that never got as far as a gateway leave nothing to keep.
    const useless = this.#retired || (this.#served && !this.#holder.gateway)
    const patience = this.#served ? this.settings.idleMs : FIRST_CALLER_MS
    clearTimeout(this.#idle)
    this.#idle = setTimeout(() => this.#exit(), useless ? 0 : this.#idleSince + patience - Date.now())
  }

  #retireIfDue(record: DaemonRecord): void {
    const idle = this.#served && this.#callers.size === 0
    // Without its record nobody could reach it, or stop it.
    if (!this.#ownsRecord() || (idle && isCrowdedOut(this.settings.recordPath, record))) this.#retire()
  }

  #ownsRecord(): boolean {
    return readRecord(this.settings.recordPath)?.socket === this.#socketPath
  }

  /** Takes no more callers, and leaves after the last. */
  #retire(): void {
    if (this.#retired) return
    this.#retired = true
    if (this.#ownsRecord()) rmSync(this.settings.recordPath, { force: true })
    this.#server.close()
    this.#rest()
  }

  async #exit(): Promise<void> {
    this.#retire()
    await this.#holder.close()
    leave(0)
  }
}
