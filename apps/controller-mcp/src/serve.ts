import { Transform } from 'node:stream'
import { Server } from '@modelcontextprotocol/sdk/server/index.js'
import { StdioServerTransport } from '@modelcontextprotocol/sdk/server/stdio.js'
import { CallToolRequestSchema, ListToolsRequestSchema } from '@modelcontextprotocol/sdk/types.js'
import { nearNames } from '@sluice-mcp/scoping'
import { answerWith } from './answer.js'
import { ControllerError } from './error.js'
import type { Flags } from './flags.js'
import { listed } from './listing.js'
import { toolsInScope } from './scope.js'
import { ProcessTable } from './sessions/process-table.js'
import { readSettings } from './settings.js'
import type { Tool } from './tool.js'

const HEARTBEAT_MS = 5000

export async function serve(flags: Flags, version: string): Promise<void> {
  const settings = readSettings(flags, process.env)
  const tools = toolsInScope(flags, process.env)
  const table = new ProcessTable(settings)
  const server = new Server({ name: 'sluice-controller', version }, { capabilities: { tools: {} } })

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
    const answer = await answerWith(() => findTool(tools, params.name).run(params.arguments ?? {}, context))
    clearInterval(heartbeat)
    return answer
  })

  // Claude Code ends its servers with SIGINT; other clients close the pipe. After SIGKILL the watchdog steps in.
  const stop = (): void => void table.close().finally(() => process.exit())
  for (const name of ['SIGINT', 'SIGTERM', 'SIGHUP']) process.on(name, stop)
  process.stdout.on('error', stop)
  server.onclose = stop
  server.onerror = ({ message }) => console.error(`sluice-controller: ${message}`)
  // Calls that need no process get to answer a client that has already closed its end.
  process.stdin.on('end', () => void table.close())
  await server.connect(new StdioServerTransport(process.stdin.pipe(withoutByteOrderMark())))
}

/** Some Windows clients start their input with one. */
function withoutByteOrderMark(): Transform {
  const decoder = new TextDecoder()
  return new Transform({ transform: (chunk, _encoding, done) => done(null, decoder.decode(chunk, { stream: true })) })
}

function findTool(tools: Tool[], name: string): Tool {
  const tool = tools.find((candidate) => candidate.name === name)
  if (tool) return tool
  const near = nearNames(
    name,
    tools.map((candidate) => candidate.name),
  )
  const hint = near.length > 0 ? ` Near names: ${near.join(', ')}.` : ''
  throw new ControllerError('BAD_ARGUMENT', `No tool "${name}" is in this controller's scope.${hint}`)
}
