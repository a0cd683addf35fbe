import { type Announcement, announceGateway, type GatewayReport, type ServerReport } from '@sluice-mcp/live-gateways'
import { messageOf } from '@sluice-mcp/wire'
import type { RecordedGateway, Recording } from './recording.js'

const SOON_MS = 20
const LATER_MS = 1000

/** Keeps the file that `sluice status` reads. Nothing runs while nothing changes. */
export class StatusFile {
  readonly #startedAt = new Date().toISOString()
  readonly #timers = new Map<number, NodeJS.Timeout>()
  #announcement: Announcement | undefined
  #closed = false

  constructor(private readonly recording: Recording) {
    this.#write()
  }

  updateSoon(): void {
    this.#updateIn(SOON_MS)
  }

  /** For a server's output, which may never stop. */
  updateLater(): void {
    this.#updateIn(LATER_MS)
  }

  close(): void {
    this.#closed = true
    this.#announcement?.withdraw()
  }

  #updateIn(ms: number): void {
    if (this.#timers.has(ms)) return
    const update = (): void => {
      this.#timers.delete(ms)
      if (!this.#closed) this.#write()
    }
    this.#timers.set(ms, setTimeout(update, ms).unref())
  }

  #write(): void {
    const { gateway, via, project, clientNames, stateFolder } = this.recording
    try {
      const report: GatewayReport = {
        via,
        clients: [...clientNames],
        project,
        startedAt: this.#startedAt,
        servers: Object.keys(gateway.config.servers).flatMap((name) => reportsOn(name, gateway)),
      }
      if (this.#announcement) this.#announcement.update(report)
      else this.#announcement = announceGateway(stateFolder, report)
    } catch (error) {
      this.recording.debug(() => `the status could not be written: ${messageOf(error)}`)
    }
  }
}

/** Clients that differ each have their own process of a server. */
function reportsOn(name: string, gateway: RecordedGateway): ServerReport[] {
  const reports = gateway.upstreams
    .filter((upstream) => upstream.name === name)
    .map(({ status }) => ({ name, ...status }))
  const active = reports.filter(({ state }) => state !== 'idle')
  if (reports.length > 0) return active.length > 0 ? active : reports.slice(-1)
  const problem = gateway.catalogs[0]?.leftOut.get(name)
  return [{ name, state: problem === undefined ? 'idle' : 'unavailable', problem }]
}
