import type { WireEvent } from './wire.js'

/**
 * The CLI's result holds only the model's last message. But when the CLI tells the model to go on, as it does at the
 * output limit or for a Stop hook, the answer began in the messages before.
 */
export class ContinuedAnswer {
  #earlier = ''
  #separator = ''
  #message = { id: '' as string | undefined, text: '', stopReason: '' }

  note(wire: WireEvent): void {
    if (!('parent_tool_use_id' in wire) || wire.parent_tool_use_id) return
    if (wire.type === 'stream_event') {
      this.#message.stopReason = wire.event.delta?.stop_reason ?? this.#message.stopReason
    } else if (wire.type === 'assistant' && wire.message.model !== '<synthetic>') {
      // A new message that the CLI did not ask for is a retry, and replaces the last.
      if (wire.message.id !== this.#message.id) this.#message = { id: wire.message.id, text: '', stopReason: '' }
      this.#message.text += wire.message.content.map(({ text = '' }) => text).join('')
    } else if (wire.type === 'user' && wire.message.content.some(({ type }) => type === 'tool_result')) {
      // What the model says before a tool call is no part of its answer.
      this.reset()
    } else if (wire.type === 'user') {
      this.#continue()
    }
  }

  /** The whole answer, given its last message. */
  join(last: string): string {
    return last && this.#earlier ? this.#earlier + this.#separator + last : this.#earlier || last
  }

  /** What the model had written when it was given up on for running into the output limit again and again. */
  get unfinished(): string {
    return this.#message.stopReason === 'max_tokens' ? this.join(this.#message.text) : this.#earlier
  }

  reset(): void {
    this.#earlier = ''
    this.#message = { id: '', text: '', stopReason: '' }
  }

  #continue(): void {
    const { text, stopReason } = this.#message
    if (text && stopReason !== 'refusal') {
      this.#earlier = this.join(text)
      // A message that was cut goes on in mid-sentence.
      this.#separator = stopReason === 'end_turn' ? '\n\n' : ''
    }
    this.#message = { id: '', text: '', stopReason: '' }
  }
}
