import { randomUUID } from 'node:crypto'
import { once } from 'node:events'
import { chmodSync, rmSync, utimes } from 'node:fs'
import { createServer, type Socket } from 'node:net'
import { writePrivateFile } from '@sluice-mcp/user-files'
import { execute } from '../execute.js'
import { leave } from '../leave.js'
import { GatewayHolder } from '../project/gateway-holder.js'
import { newAddress, removeAddress } from './address.js'
import { Channel } from './channel.js'
import { isCrowdedOut } from './crowding.js'
import { type DaemonRecord, FORMAT, ownPidNamespace, readRecord } from './record.js'
import { remoteShell } from './remote-shell.js'
import type { DaemonSettings } from './start.js'

const FIRST_CALLER_MS = 30_000
const CHECK_RECORD_MS = 1000
const HEARTBEAT_MS = 1000

/** Runs the commands of any number of callers on one gateway, until it is idle, stopped, replaced or crowded out. */
export class Daemon {
  readonly #holder = new GatewayHolder(process.env)
  readonly #server = createServer((socket) => void this.#serve(socket))
  readonly #callers = new Set<Socket>()
  readonly #record: DaemonRecord
  #commands = 0
  #served = false
  #idleSince = Date.now()
  #idle: NodeJS.Timeout | undefined
  #retired = false

  constructor(private readonly settings: DaemonSettings) {
    const { build, folder, config } = settings
    const secrets = { callerSecret: randomUUID(), daemonSecret: randomUUID() }
    const own = { pid: process.pid, pidNamespace: ownPidNamespace() }
    this.#record = { format: FORMAT, ...own, socket: newAddress(), ...secrets, build, folder, config }
    process.on('exit', () => removeAddress(this.#record.socket))
  }

  async listen(): Promise<void> {
    await once(this.#server.listen(this.#record.socket), 'listening')
    if (process.platform !== 'win32') chmodSync(this.#record.socket, 0o600)
    await writePrivateFile(this.settings.recordPath, JSON.stringify(this.#record))
    for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP']) process.on(signal, () => this.#exit())
    setInterval(() => this.#retireIfDue(), CHECK_RECORD_MS)
    this.#rest()
  }

  async #serve(socket: Socket): Promise<void> {
    const channel = new Channel(socket)
    const hello = (await channel.receive())?.message
    if (hello?.type !== 'hello' || hello.secret !== this.#record.callerSecret || this.#retired)
      return void socket.destroy()
    this.#callers.add(socket)
    clearTimeout(this.#idle)
    channel.send({ type: 'hello', secret: this.#record.daemonSecret })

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

  #retireIfDue(): void {
    const idle = this.#served && this.#callers.size === 0
    // Without its record nobody could reach it, or stop it.
    if (!this.#ownsRecord() || (idle && isCrowdedOut(this.settings.recordPath, this.#record))) this.#retire()
  }

  #ownsRecord(): boolean {
    return readRecord(this.settings.recordPath)?.socket === this.#record.socket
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
