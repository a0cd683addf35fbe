import type { ScopedView } from '@sluice-mcp/gateway-mcp'
import { BASE_TOOLS } from '@sluice-mcp/wire'
import type { ToolEvent } from '../backend.js'
import type { Target } from './call.js'
import { identify } from './target.js'

/** An upstream call as the delegate's CLI saw it. */
export interface Use extends Target {
  args: unknown
  turn: number
  /** Unset while it has no result. */
  failed?: boolean
  error?: string
}

const CALLING: string[] = [BASE_TOOLS.call, BASE_TOOLS.callReadOnly]
// A server may have a tool of the same name.
const LOOKING: string[] = [BASE_TOOLS.search, BASE_TOOLS.describe, BASE_TOOLS.readResult]

/** Follows a delegate's events, for what the gateway cannot know: the turns, and the calls that never came to it. */
export class Uses {
  readonly all: Use[] = []
  readonly #open = new Map<string, Use | undefined>()
  #turn = 0

  constructor(private readonly view: ScopedView) {}

  /** Returns the upstream call that has begun, if one has. */
  follow(event: ToolEvent): Use | undefined {
    if (event.type === 'end') {
      Object.assign(this.#open.get(event.id) ?? {}, { failed: event.error !== undefined, error: event.error })
      this.#open.delete(event.id)
      return undefined
    }
    if (this.#open.size === 0) this.#turn++
    const use = this.#read(event.name, event.args)
    this.#open.set(event.id, use)
    if (use) this.all.push(use)
    return use
  }

  #read(name: string, args: Record<string, unknown>): Use | undefined {
    if (LOOKING.includes(name)) return undefined
    const turn = this.#turn
    if (CALLING.includes(name)) return { ...identify(this.view, `${args.tool ?? name}`), args: args.args, turn }
    const target = identify(this.view, name)
    // A built-in tool that the model does not have.
    return target.server === null ? undefined : { ...target, args, turn }
  }
}
