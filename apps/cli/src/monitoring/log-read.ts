import { LogWriter } from '@sluice-mcp/call-log'
import { readConfig } from '@sluice-mcp/catalog'
import { joinedText, originalOf } from '@sluice-mcp/results'
import { estimateFromSamples } from '@sluice-mcp/tokens'
import { sluiceFolders } from '@sluice-mcp/user-files'
import { isObject, messageOf, type ToolResult } from '@sluice-mcp/wire'
import type { Invocation } from '../command.js'

/** For `sluice read-result`, which opens no gateway. */
export function logRead(
  id: string,
  answer: ToolResult,
  startedAt: number,
  { session, out }: Pick<Invocation, 'session' | 'out'>,
): void {
  const writer = new LogWriter(sluiceFolders().state)
  try {
    const { sluice } = readConfig(session.configPath ?? { mcpServers: {} }).document
    if (isObject(sluice) && sluice.log === 'off') return
    const tokens = estimateFromSamples(joinedText(answer.content ?? []))
    writer.append([
      {
        time: new Date(startedAt).toISOString(),
        kind: 'read',
        via: 'cli',
        project: session.project.folder,
        ms: Date.now() - startedAt,
        outcome: answer.isError ? 'error' : 'ok',
        tokens: { whole: tokens, alone: 0, shown: tokens },
        storedId: originalOf(id),
      },
    ])
  } catch (error) {
    out.warn(`The read is not logged: ${messageOf(error)}`)
  } finally {
    writer.close()
  }
}
