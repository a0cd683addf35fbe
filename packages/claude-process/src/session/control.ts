import { randomUUID } from 'node:crypto'
import { ClaudeError } from '../error.js'
import type { JsonObject } from './events.js'
import type { WireEvent } from './wire.js'

/** Requests and responses that travel beside the conversation, in both directions. */
export class ControlChannel {
  readonly #open = new Map<string, (outcome: JsonObject | ClaudeError) => void>()
  #closed: ClaudeError | undefined

  constructor(private readonly write: (line: JsonObject) => void) {}

  request(subtype: string, fields: JsonObject): Promise<JsonObject> {
    return new Promise((resolve, reject) => {
      if (this.#closed) return reject(this.#closed)
      const id = randomUUID()
      this.write({ type: 'control_request', request_id: id, request: { ...fields, subtype } })
      this.#open.set(id, (outcome) => (outcome instanceof ClaudeError ? reject(outcome) : resolve(outcome)))
    })
  }

  respond(requestId: string, response: JsonObject): void {
    this.write({ type: 'control_response', response: { subtype: 'success', request_id: requestId, response } })
  }

  receive(wire: WireEvent): void {
    if (wire.type === 'control_response') {
      const { request_id, response, error } = wire.response
      this.#open.get(request_id)?.(error === undefined ? (response ?? {}) : new ClaudeError('CONTROL_FAILED', error))
      this.#open.delete(request_id)
    } else if (wire.type === 'control_request' && wire.request.subtype !== 'can_use_tool') {
      // Without an answer to a request that we do not support, the CLI would wait for ever.
      const response = { subtype: 'error', request_id: wire.request_id, error: 'Not supported by this host.' }
      this.write({ type: 'control_response', response })
    }
  }

  close(error: ClaudeError): void {
    this.#closed = error
    for (const settle of this.#open.values()) settle(error)
    this.#open.clear()
  }
}
