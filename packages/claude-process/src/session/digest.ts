import { describeCall } from '../content.js'
import type { LogEntry } from './event-log.js'
import type { TurnResult } from './events.js'

export interface Digest {
  /** What the model said. Its subagents' words are left out. */
  text: string
  /** The start of a block that it is still writing. The whole block comes in a later `text`. */
  partial: string
  /** A line for each tool call, with its error if it failed. */
  tools: string[]
  /** Without their text where `text` already holds it. */
  results: (Omit<TurnResult, 'text'> & { text?: string })[]
  /** How many of the entries this covers. */
  covered: number
}

/** What happened in these entries, in few words. It stops after the entry that takes it past `maxLength`. */
export function digest(entries: LogEntry[], maxLength = Infinity): Digest {
  const texts: string[] = []
  const tools = new Map<string, string>()
  const results: Digest['results'] = []
  let partial = ''
  let length = 0
  let covered = 0
  for (const { events } of entries) {
    if (length > maxLength && events.some(({ type }) => type !== 'result')) break
    covered++
    for (const event of events) {
      if (event.type === 'text_delta') partial += event.text
      else if (event.type === 'text' && !event.subagent) {
        texts.push(event.text)
        partial = ''
        length += event.text.length
      } else if (event.type === 'tool_call') {
        const line = (event.subagent ? 'subagent: ' : '') + describeCall(event.name, event.input)
        tools.set(event.id, line)
        length += line.length
      } else if (event.type === 'tool_result' && event.isError) {
        tools.set(event.id, `${tools.get(event.id) ?? 'An earlier call'} FAILED: ${event.preview}`)
        length += event.preview.length
      } else if (event.type === 'result') {
        const { text, ...rest } = event.result
        results.push(text === texts.at(-1) ? rest : event.result)
      }
    }
  }
  return { text: texts.join('\n'), partial, tools: [...tools.values()], results, covered }
}
