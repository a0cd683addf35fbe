import type { ToolResult } from '@sluice-mcp/wire'
import type { CallRecord } from './calls.js'
import type { Failure, Outcome } from './messages.js'

const HEADINGS: [CallRecord['state'], string][] = [
  ['ran', 'Already ran; do not repeat writes'],
  ['failed', 'Ran and reported an error'],
  ['lost', 'Got no result; may or may not have run'],
  ['pending', 'Cancelled in flight; may or may not have run'],
]

/**
 * What the model reads when a script ends. The calls come before the logs, which may fill many pages.
 * `calls` is unset for a script without tools.
 */
export function report({ failure, unreadErrors = [] }: Outcome, output: string, calls?: CallRecord[]): ToolResult {
  if (failure) {
    const sections = [describeFailure(failure), ...(calls ? describeCalls(calls) : []), output && `Output:\n${output}`]
    return { content: [{ type: 'text', text: sections.filter(Boolean).join('\n\n') }], isError: true }
  }
  const count = calls ? ` Calls made: ${calls.length}.` : ''
  const texts = [output || `No output: nothing was logged, or returned at the top level.${count}`]
  if (unreadErrors.length > 0) {
    texts.push(`Failed calls whose error the script never read: ${unreadErrors.length}. The first: ${unreadErrors[0]}`)
  }
  return { content: texts.map((text) => ({ type: 'text', text })) }
}

const describeFailure = ({ message, line }: Failure): string =>
  `Script failed${line === undefined ? '' : ` at line ${line}`}: ${message}`

function describeCalls(calls: CallRecord[]): string[] {
  const sections = HEADINGS.flatMap(([state, heading]) => {
    const lines = calls.filter((call) => call.state === state).map(({ tool, args }) => `${tool} ${args}`)
    return lines.length === 0 ? [] : `${heading} (${lines.length}):\n${lines.join('\n')}`
  })
  return sections.length === 0 ? ['No call ran.'] : sections
}
