import type { CallToolResult } from '@modelcontextprotocol/sdk/types.js'
import { ControllerError } from './error.js'

// A client closes the whole connection at 10 MiB, and escaping can double an answer.
const MAX_ANSWER_BYTES = 4 * 1024 * 1024
/** For the messages or results in one answer. It leaves room for the other fields. */
export const MAX_PAGE_BYTES = 3 * 1024 * 1024

export async function answerWith(work: () => Promise<object>): Promise<CallToolResult> {
  try {
    const answer = await work()
    const text = JSON.stringify(answer)
    if (Buffer.byteLength(text) > MAX_ANSWER_BYTES) {
      throw new ControllerError('LIMIT', 'The answer is over 4 MB. Ask for less, as with a lower limit.')
    }
    return result(text, 'outcome' in answer && answer.outcome === 'error')
  } catch (error) {
    return refusal(error)
  }
}

export function refusal(error: unknown): CallToolResult {
  // A call that was aborted may have thrown its reason, which is plain text.
  const { message = `${error}`, code, facts } = error as ControllerError
  return result(JSON.stringify({ error: message, code, ...facts }), true)
}

const result = (text: string, isError: boolean): CallToolResult => ({
  content: [{ type: 'text', text }],
  ...(isError && { isError }),
})

/** Empty lists and texts are left out of an answer. */
export const unlessEmpty = <Value extends { length: number }>(value: Value): Value | undefined =>
  value.length > 0 ? value : undefined
