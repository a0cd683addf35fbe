import type { ScopedView } from '@sluice-mcp/gateway-mcp'
import { BASE_TOOLS } from '@sluice-mcp/wire'
import type { ToolEvent } from '../backend.js'
import { REPORT_FAILURE } from '../report-failure.js'
import type { IntendedTool } from './delegate-call.js'
import { intendedToolNamed } from './intended-tool.js'

/** An upstream call as the delegate's CLI saw it. */
export interface CliCall extends IntendedTool {
  args: unknown
  turn: number
  /** Unset while it has no result. */
  failed?: boolean
  error?: string
}

// These call no server, even if a server has a tool of the same name.
const LOOKUP_TOOLS: string[] = [BASE_TOOLS.search, BASE_TOOLS.describe, BASE_TOOLS.readResult, REPORT_FAILURE]

/** Follows a delegate's events, for what the gateway cannot know: the turns, and the calls that never came to it. */
export class CliLog {
  readonly calls: CliCall[] = []
  readonly #open = new Map<string, CliCall | undefined>()
  #turn = 0

  constructor(private readonly view: ScopedView) {}

  follow(event: ToolEvent): void {
    if (event.type === 'result') {
      Object.assign(this.#open.get(event.id) ?? {}, { failed: event.error !== undefined, error: event.error })
      this.#open.delete(event.id)
      return
    }
    if (this.#open.size === 0) this.#turn++
    const call = this.#read(event.name, event.args)
    this.#open.set(event.id, call)
    if (call) this.calls.push(call)
  }

  #read(name: string, args: Record<string, unknown>): CliCall | undefined {
    if (LOOKUP_TOOLS.includes(name)) return undefined
    const turn = this.#turn
    if (name === BASE_TOOLS.call || name === BASE_TOOLS.callReadOnly) {
      // Models also leave `tool` out, or put the tool's arguments beside `args`.
      const { tool: id, args: inner, ...beside } = args
      const tool: IntendedTool =
        typeof id === 'string' ? intendedToolNamed(this.view, id) : { server: null, tool: name, writes: true }
      const isUnknownRead = name === BASE_TOOLS.callReadOnly && tool.server === null && !tool.listed
      return { ...tool, writes: tool.writes && !isUnknownRead, args: inner ?? beside, turn }
    }
    const tool = intendedToolNamed(this.view, name)
    // A directly listed tool is named `server__tool`. Any other unknown name is a built-in tool that was turned off.
    const isBuiltIn = tool.server === null && !name.includes('__')
    return isBuiltIn ? undefined : { ...tool, args, turn }
  }
}
