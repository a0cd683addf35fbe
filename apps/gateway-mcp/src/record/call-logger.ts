import { type LogEntry, LogWriter, type Via } from '@sluice-mcp/call-log'
import type { CatalogError } from '@sluice-mcp/catalog'
import { traitsOf } from '@sluice-mcp/clients'
import { originalOf } from '@sluice-mcp/results'
import { messageOf, stringifyJson, type ToolResult } from '@sluice-mcp/wire'
import type { CallRecord } from '../call/hooks.js'
import { warnOnce } from '../log.js'
import { outcomeOf } from './outcome.js'
import type { RecordedCaller, Recording } from './recording.js'
import { textForModel, tokensOfCall, tokensOfRead } from './result-tokens.js'

/** Calls that end within this time share one write. */
const GATHER_MS = 50
const MAX_NAME = 200
const MAX_TEXT = 32_000

export interface CallOrigin {
  caller: RecordedCaller
  /** Its result goes to a script, and to no model. */
  inScript?: boolean
  /** By default the gateway's. */
  via?: Via
}

/** Turns calls and reads into entries of the log. The work waits until their answers have left. */
export class CallLogger {
  readonly #writer: LogWriter
  #due: (() => LogEntry)[] = []

  constructor(private readonly recording: Recording) {
    this.#writer = new LogWriter(recording.stateFolder)
  }

  logCall(record: CallRecord, origin: CallOrigin, cancelled: boolean): void {
    this.recording.debug(() => decisionLine(record, origin.caller))
    this.#add(() => this.#callEntry(record, origin, cancelled))
  }

  logRead(id: string, answer: ToolResult, { options }: RecordedCaller, startedAt: number): void {
    const ms = Date.now() - startedAt
    this.#add(() => ({
      time: new Date(startedAt).toISOString(),
      kind: 'read',
      via: this.recording.via,
      client: options.clientName?.slice(0, MAX_NAME),
      project: this.recording.project,
      ms,
      outcome: answer.isError ? 'error' : 'ok',
      tokens: tokensOfRead(answer, traitsOf(options.clientName)),
      storedId: originalOf(id).slice(0, MAX_NAME),
    }))
  }

  close(): void {
    this.#flush()
    this.#writer.close()
  }

  #add(makeEntry: () => LogEntry): void {
    if (this.recording.gateway.settings.log === 'off') return
    if (this.#due.length === 0) setTimeout(() => this.#flush(), GATHER_MS)
    this.#due.push(makeEntry)
  }

  #flush(): void {
    const due = this.#due.splice(0)
    try {
      if (due.length > 0) this.#writer.append(due.map((makeEntry) => makeEntry()))
    } catch (error) {
      warnOnce(`Calls are not logged: ${messageOf(error)}`)
    }
  }

  #callEntry(record: CallRecord, { caller, inScript, via }: CallOrigin, cancelled: boolean): LogEntry {
    const { result, shown, storedId } = record
    const { clientName } = caller.options
    const { gateway, project } = this.recording
    return {
      time: new Date(record.startedAt).toISOString(),
      kind: 'call',
      via: via ?? this.recording.via,
      client: clientName?.slice(0, MAX_NAME),
      project,
      ...serverAndTool(record, caller),
      ms: Math.round(record.durationMs),
      ...outcomeOf(record, cancelled),
      approvedBy: record.approval?.by,
      inScript,
      ...(result && shown && !inScript && tokensOfCall(result, shown, traitsOf(clientName))),
      storedId: storedId && originalOf(storedId),
      ...(gateway.settings.log === 'full' && contentOf(record, caller)),
    }
  }
}

/** A call that never found its tool, such as one to a server that is down, still belongs to the server that it names. */
function serverAndTool({ name, tool: found }: CallRecord, { view }: RecordedCaller): Pick<LogEntry, 'server' | 'tool'> {
  const tool = found ?? view.identify(name)
  if (tool) return { server: tool.server, tool: tool.definition.name.slice(0, MAX_NAME) }
  const id = name.includes('/') ? name : name.replace('__', '/')
  const server = view.catalog.serverNamedIn(id)
  return { server, tool: (server === undefined ? name : id.slice(server.length + 1)).slice(0, MAX_NAME) }
}

function contentOf({ args, result, error }: CallRecord, { view }: RecordedCaller): Pick<LogEntry, 'args' | 'result'> {
  // More is masked than is kept, so that the cut leaves no half of a secret.
  const masked = (text: string): string => view.catalog.mask(text.slice(0, 2 * MAX_TEXT)).slice(0, MAX_TEXT)
  return {
    args: masked(stringifyJson(args ?? {})),
    result: masked(result ? textForModel(result, undefined) : messageOf(error)),
  }
}

function decisionLine(
  { name, approval, result, error, shapeSteps = [], durationMs }: CallRecord,
  { view }: RecordedCaller,
): string {
  const hidden = (error as CatalogError | undefined)?.hidden?.reason
  const steps = [
    approval && `approved by ${approval.by} (${approval.reason})`,
    result ? (result.isError ? 'answered with an error' : 'answered') : (hidden ?? messageOf(error).split('\n')[0]),
    result && (shapeSteps.join(', ') || 'passed on whole'),
    `${Math.round(durationMs)} ms`,
  ]
  return view.catalog.mask(`call ${name}: ${steps.filter(Boolean).join('; ')}`.slice(0, MAX_TEXT))
}
