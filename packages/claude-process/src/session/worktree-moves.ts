import type { WireEvent } from './wire.js'

/** The tools that move a session in mid-turn, and the field of their result that says where to. */
const DESTINATIONS = new Map<string | undefined, 'worktreePath' | 'restoredCwd'>([
  ['EnterWorktree', 'worktreePath'],
  ['ExitWorktree', 'restoredCwd'],
])

/** The CLI tells its folder only at the start of a turn. */
export class WorktreeMoves {
  /** The tool of each such call that has no result yet. */
  readonly #calls = new Map<string | undefined, string | undefined>()

  /** The folder that the session has moved to with this line, if any. */
  note(wire: WireEvent): string | undefined {
    if (wire.type !== 'assistant' && wire.type !== 'user') return undefined
    if (wire.parent_tool_use_id) return undefined
    for (const { id, name, tool_use_id } of wire.message.content) {
      if (DESTINATIONS.has(name)) this.#calls.set(id, name)
      const field = DESTINATIONS.get(this.#calls.get(tool_use_id))
      this.#calls.delete(tool_use_id)
      if (field) return wire.tool_use_result?.[field]
    }
    return undefined
  }
}
