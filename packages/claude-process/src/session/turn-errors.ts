import { describeCall } from '../content.js'
import type { WireEvent, WireResult } from './wire.js'

export interface TurnErrors {
  /** A line for each refused tool call. */
  denials: string[]
  /** Why subagents gave up. */
  apiErrors: string[]
  /** A `/command` failed, or a hook blocked it. */
  commandFailed: boolean
}

/** What has gone wrong since the last result. The CLI's result leaves out the errors of background subagents. */
export class TurnErrorLog {
  readonly #openCalls = new Map<string, string>()
  readonly #denials = new Map<string, string>()
  readonly #apiErrors: string[] = []
  #commandFailed = false

  note(wire: WireEvent): void {
    if (wire.type === 'assistant' && wire.local_command_outcome?.kind === 'failed') this.#commandFailed = true
    if (wire.type === 'assistant' && wire.parent_tool_use_id) {
      for (const { id, name, input } of wire.message.content) {
        if (id && name) this.#openCalls.set(id, describeCall(name, input))
      }
    } else if (wire.type === 'user') {
      for (const { id, permission_decision } of wire.tool_result_meta) {
        const call = this.#openCalls.get(id)
        if (call && permission_decision?.decision === 'reject') this.#denials.set(id, call)
        this.#openCalls.delete(id)
      }
    } else if (wire.type === 'system' && wire.subtype === 'task_notification') {
      if (wire.failure && /API error/i.test(wire.summary)) this.#apiErrors.push(wire.summary)
    }
  }

  take({ permission_denials }: WireResult): TurnErrors {
    for (const { tool_use_id, tool_name, tool_input } of permission_denials) {
      this.#denials.set(tool_use_id, describeCall(tool_name, tool_input))
    }
    const denials = [...this.#denials.values()]
    this.#denials.clear()
    const commandFailed = this.#commandFailed
    this.#commandFailed = false
    return { denials, apiErrors: this.#apiErrors.splice(0), commandFailed }
  }
}
