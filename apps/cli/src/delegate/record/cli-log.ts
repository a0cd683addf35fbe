import type { ScopedView } from '@sluice-mcp/gateway-mcp'
import { BASE_TOOLS } from '@sluice-mcp/wire'
import type { ToolEvent } from '../backend.js'
import type { IntendedTool } from './delegate-call.js'
import { identify } from './intended-tool.js'

/** An upstream call as the delegate's CLI saw it. */
export interface CliCall extends IntendedTool {
  args: unknown
  turn: number
  /** Unset while it has no result. */
  failed?: boolean
  error?: string
}

const CALL_TOOLS: string[] = [BASE_TOOLS.call, BASE_TOOLS.callReadOnly]
// These call no server, even if a server has a tool of the same name.
const LOOKUP_TOOLS: string[] = [BASE_TOOLS.search, BASE_TOOLS.describe, BASE_TOOLS.readResult]

/** Follows a delegate's events, for what the gateway cannot know: the turns, and the calls that never came to it. */
export class CliLog {
  readonly calls: CliCall[] = []
  readonly #open = new Map<string, CliCall | undefined>()
  #turn = 0

  constructor(private readonly view: ScopedView) {}

  /** Returns the upstream call that has begun, if one has. */
  follow(event: ToolEvent): CliCall | undefined {
    if (event.type === 'result') {
      Object.assign(this.#open.get(event.id) ?? {}, { failed: event.error !== undefined, error: event.error })
      this.#open.delete(event.id)
      return undefined
    }
    if (this.#open.size === 0) this.#turn++
    const call = this.#read(event.name, event.args)
    this.#open.set(event.id, call)
    if (call) this.calls.push(call)
    return call
  }

  #read(name: string, args: Record<string, unknown>): CliCall | undefined {
    if (LOOKUP_TOOLS.includes(name)) return undefined
    const turn = this.#turn
    if (CALL_TOOLS.includes(name)) return { ...identify(this.view, `${args.tool ?? name}`), args: args.args, turn }
    const tool = identify(this.view, name)
    // A built-in tool that the model does not have.
    return tool.server === null ? undefined : { ...tool, args, turn }
  }
}
