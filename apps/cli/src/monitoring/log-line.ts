import { hasFailed, type LogEntry } from '@sluice-mcp/call-log'
import { oneLine } from '@sluice-mcp/wire'
import { prose, styled, type Text } from '../shell/output.js'
import { count } from '../shell/table.js'
import { clientTitle, duration, localTime, shortPath } from './words.js'

const NAME_WIDTH = 30
const INDENT = '    '

export function logLine(entry: LogEntry): Text {
  const { time, kind, server, tool, ms, outcome, code, approvedBy, project } = entry
  const name = [server, tool].filter(Boolean).join('/') || (entry.storedId ?? '')
  const details = [tokensOf(entry), code, approvedBy && `by ${approvedBy}`].filter(Boolean).join(', ')
  const facts = [
    styled(hasFailed(entry) ? 'red' : 'green', outcome.padEnd(9)),
    ` ${oneLine(kind === 'read' ? `read of ${name}` : name)}`.padEnd(NAME_WIDTH),
    ` ${(entry.via === 'hook' ? '' : duration(ms)).padStart(7)}  ${details}  `,
    styled('dim', oneLine(`${callerOf(entry)} in ${shortPath(project)}`)),
  ]
  return [
    prose(facts, styled('dim', `${localTime(time)}  `)),
    [entry.args, entry.result].flatMap((text) => (text ? `\n${text}`.replaceAll('\n', `\n${INDENT}`) : [])),
  ]
}

function tokensOf({ kind, tokens, inScript }: LogEntry): string | undefined {
  if (!tokens) return inScript ? 'in a script' : undefined
  const { whole, alone, shown } = tokens
  if (kind === 'read' || (shown === whole && alone === whole)) return `${count(shown)} tokens`
  return `${count(whole)} → ${count(shown)} tokens${alone === whole ? '' : ` (alone ${count(alone)})`}`
}

function callerOf({ via, client }: LogEntry): string {
  if (client === undefined) return via
  return via === 'delegate' ? `${clientTitle(client)} as delegate` : clientTitle(client)
}
