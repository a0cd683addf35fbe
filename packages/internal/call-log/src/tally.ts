import { hasFailed, type LogEntry, type Via } from './entry.js'

export interface Totals {
  calls: number
  failures: number
  reads: number
  /** In calls. */
  ms: number
  /** Tokens that the clients alone would have shown their models. */
  alone: number
  /** The part of `alone` that stands for reads from the clients' own files. */
  assumed: number
  /** Tokens that they showed behind Sluice, as results and as reads. */
  shown: number
  /** Negative where Sluice cost more. */
  saved: number
}

interface ToolTotals extends Totals {
  tool: string
  /** Whether it has answered without an error. */
  used: boolean
}

export interface ServerTotals extends Totals {
  server: string
  tools: ToolTotals[]
}

const noTotals = (): Totals => ({ calls: 0, failures: 0, reads: 0, ms: 0, alone: 0, assumed: 0, shown: 0, saved: 0 })

const mostCalledFirst = (a: Totals, b: Totals): number => b.calls - a.calls

/** Adds up entries by server and tool. */
export class Tally {
  /** Also has what belongs to no server: a call of an unknown name, a read whose call is not in the log. */
  readonly total: Totals = noTotals()
  /** When the first entry began. */
  from: string | undefined
  /** The ways by which the calls came. */
  readonly ways = new Set<Via>()
  readonly #servers = new Map<string, { totals: Totals; tools: Map<string, ToolTotals> }>()

  add(entry: LogEntry): void {
    const { server, tool = '', outcome } = entry
    this.from ??= entry.time
    if (entry.kind === 'call') this.ways.add(entry.via)
    count(entry, this.total)
    if (server === undefined) return

    const ofServer = this.#servers.get(server) ?? { totals: noTotals(), tools: new Map<string, ToolTotals>() }
    this.#servers.set(server, ofServer)
    count(entry, ofServer.totals)
    if (entry.code === 'UNKNOWN_TOOL') return

    const ofTool = ofServer.tools.get(tool) ?? { tool, used: false, ...noTotals() }
    ofServer.tools.set(tool, ofTool)
    count(entry, ofTool)
    ofTool.used ||= outcome === 'ok'
  }

  get servers(): ServerTotals[] {
    return [...this.#servers]
      .map(([server, { totals, tools }]) => ({ server, ...totals, tools: [...tools.values()].sort(mostCalledFirst) }))
      .sort(mostCalledFirst)
  }
}

function count(entry: LogEntry, totals: Totals): void {
  // What a command prints may reach no model, and without Sluice there is no such command to compare it with.
  // A read counts if its call does. What a script or a search gave has no call in the log.
  const via = entry.kind === 'call' ? entry.via : entry.callVia
  const tokens = via === undefined || via === 'cli' ? undefined : entry.tokens
  const { alone = 0, shown = 0 } = tokens ?? {}
  if (entry.kind === 'call') {
    totals.calls++
    totals.failures += hasFailed(entry) ? 1 : 0
    totals.ms += entry.ms
    totals.alone += alone
  } else {
    totals.reads++
    // Alone, the model would have read from the client's file. Sluice cannot see such reads, and takes them to cost the same.
    const assumed = entry.fileAlone ? shown : 0
    totals.assumed += assumed
    totals.alone += assumed
  }
  totals.shown += shown
  totals.saved = totals.alone - totals.shown
}
