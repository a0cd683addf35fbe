import { setMaxListeners } from 'node:events'
import { Transform } from 'node:stream'
import { Server } from '@modelcontextprotocol/sdk/server/index.js'
import { StdioServerTransport } from '@modelcontextprotocol/sdk/server/stdio.js'
import { CallToolRequestSchema, type CallToolResult, ListToolsRequestSchema } from '@modelcontextprotocol/sdk/types.js'
import { answerWith, refusal } from './answer.js'
import type { Flags } from './flags.js'
import { listed } from './listing.js'
import { findTool, toolsInScope } from './scope.js'
import { ProcessTable } from './sessions/process-table.js'
import { readSettings } from './settings.js'
import type { ToolContext } from './tool.js'
import { toolGroups } from './tools/groups.js'

const HEARTBEAT_MS = 5000

export async function serve(flags: Flags, version: string): Promise<void> {
  const settings = readSettings(flags, process.env)
  const tools = toolsInScope(flags, process.env)
  const table = new ProcessTable()
  const server = new Server({ name: 'sluice-controller', version }, { capabilities: { tools: {} } })
  const leaving = new AbortController()
  setMaxListeners(0, leaving.signal)

  async function call(name: string, args: unknown, context: ToolContext): Promise<CallToolResult> {
    const tool = findTool(tools, name)
    const needsHost = settings.keepRunning && !toolGroups.transcripts?.includes(tool)
    if (!needsHost) return answerWith(() => tool.run(args, context))
    const { callInHost } = await import('./host/host-client.js')
    return callInHost(name, args, context, leaving.signal)
  }

  server.setRequestHandler(ListToolsRequestSchema, () => ({ tools: tools.map(listed) }))
  server.setRequestHandler(CallToolRequestSchema, async ({ params }, { signal, sendNotification }) => {
    const progressToken = params._meta?.progressToken
    let step = 0
    function progress(message?: string): void {
      if (progressToken === undefined) return
      const notification = { progressToken, progress: ++step, message }
      sendNotification({ method: 'notifications/progress', params: notification }).catch(() => {})
    }
    const heartbeat = setInterval(progress, HEARTBEAT_MS)
    const context = { settings, table, signal, progress }
    const answer = await call(params.name, params.arguments ?? {}, context).catch(refusal)
    clearInterval(heartbeat)
    return answer
  })

  // Claude Code ends its servers with SIGINT; other clients close the pipe. After SIGKILL the watchdog steps in.
  function leave(): Promise<void> {
    leaving.abort()
    return table.close()
  }
  const stop = (): void => void leave().finally(() => process.exit())
  for (const name of ['SIGINT', 'SIGTERM', 'SIGHUP']) process.on(name, stop)
  process.stdout.on('error', stop)
  server.onclose = stop
  server.onerror = ({ message }) => console.error(`sluice-controller: ${message}`)
  // Calls that need no process get to answer a client that has already closed its end.
  process.stdin.on('end', () => void leave())
  await server.connect(new StdioServerTransport(process.stdin.pipe(withoutByteOrderMark())))
}

/** Some Windows clients start their input with one. */
function withoutByteOrderMark(): Transform {
  const decoder = new TextDecoder()
  return new Transform({ transform: (chunk, _encoding, done) => done(null, decoder.decode(chunk, { stream: true })) })
}
