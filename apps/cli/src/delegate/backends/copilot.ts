import { readFile } from 'node:fs/promises'
import { join } from 'node:path'
import * as z from 'zod'
import type { Assignment, Backend } from '../backend.js'
import { totalUsage, type Usage } from '../usage.js'
import { AUTHORIZATION_VARIABLE, cliBackend, OWN_SERVER, readEvents } from './cli-backend.js'
import type { CliRun } from './cli-run.js'

const CHEAP_MODEL = 'gpt-5-mini'

const FLAGS = [
  '--output-format=json',
  '--no-auto-update',
  '--no-ask-user',
  '--no-custom-instructions',
  '--disable-builtin-mcps',
  `--available-tools=${OWN_SERVER}`,
  `--allow-tool=${OWN_SERVER}`,
]

const event = <Type extends string, Data extends z.ZodRawShape>(
  type: Type,
  data: Data,
): z.ZodObject<{ type: z.ZodLiteral<Type>; data: z.ZodObject<Data> }> =>
  z.object({ type: z.literal(type), data: z.object(data) })

const toolRequest = z.object({
  toolCallId: z.string(),
  name: z.string(),
  arguments: z.record(z.string(), z.unknown()).catch({}),
})
const eventSchema = z.discriminatedUnion('type', [
  event('assistant.turn_start', {}),
  event('assistant.message', { content: z.string(), toolRequests: z.array(toolRequest).default([]) }),
  event('tool.execution_complete', { toolCallId: z.string(), error: z.object({ message: z.string() }).optional() }),
  event('model.call_failure', { statusCode: z.number(), errorMessage: z.string().default('') }),
  event('session.error', { message: z.string() }),
  event('session.mcp_server_status_changed', { serverName: z.literal(OWN_SERVER), status: z.literal('failed') }),
])

export const copilot: Backend = cliBackend({
  name: 'copilot',
  title: 'Copilot CLI',
  npmPackage: '@github/copilot',
  binVariable: 'COPILOT_CLI_BIN',
  models: /^(?:gpt|claude|gemini|grok|kimi|mai)-[^/]*$/,
  async run(assignment, cli, tempFolder): Promise<string> {
    const { prompt, systemPrompt, env } = assignment
    // A provider of the user's own has other models, and COPILOT_MODEL then names one.
    const model = assignment.model ?? (env.COPILOT_PROVIDER_BASE_URL ? undefined : CHEAP_MODEL)
    const usageFile = join(tempFolder, 'usage.json')
    const args = [
      ...FLAGS,
      ...(model ? [`--model=${model}`] : []),
      ...(await usersServersOff(cli)),
      `--additional-mcp-config=${JSON.stringify({ mcpServers: { [OWN_SERVER]: gatewayEntry(assignment) } })}`,
      `--usage-output-file=${usageFile}`,
    ]

    let answer = ''
    const onLine = readEvents(eventSchema, ({ type, data }) => {
      switch (type) {
        case 'assistant.turn_start':
          return cli.countTurn()
        case 'assistant.message':
          answer = data.content
          for (const { toolCallId: id, name, arguments: args } of data.toolRequests) {
            cli.onTool({ type: 'call', id, name: name.replace(`${OWN_SERVER}-`, ''), args })
          }
          return
        case 'tool.execution_complete':
          return cli.onTool({ type: 'result', id: data.toolCallId, error: data.error?.message })
        case 'model.call_failure':
          // These are the ones that Copilot would wait out.
          if (data.statusCode === 429 || data.statusCode >= 500) {
            cli.countApiError(`${data.statusCode} ${data.errorMessage}`)
          }
          return
        case 'session.error':
          return cli.fail(`failed: ${data.message}`)
        case 'session.mcp_server_status_changed':
          return cli.fail('could not reach the gateway.')
      }
    })
    try {
      // Its system prompt cannot be replaced. COPILOT_ALLOW_ALL would make it trust the folder.
      const input = `${systemPrompt}\n\nTask:\n${prompt}`
      await cli.runToEnd({ args, env: { COPILOT_ALLOW_ALL: undefined }, input, onLine })
      return answer
    } finally {
      assignment.onUsage(await readUsage(usageFile).catch(() => ({})))
    }
  },
})

const gatewayEntry = ({ server, timeoutMs }: Assignment): object => ({
  type: 'http',
  url: server.url,
  headers: { Authorization: `\${${AUTHORIZATION_VARIABLE}}` },
  tools: ['*'],
  timeout: timeoutMs,
})

async function usersServersOff(cli: CliRun): Promise<string[]> {
  const listSchema = z.object({ mcpServers: z.record(z.string(), z.unknown()) })
  const { mcpServers } = await cli.query(['--no-auto-update', 'mcp', 'list', '--json'], listSchema)
  return Object.keys(mcpServers).map((name) => `--disable-mcp-server=${name}`)
}

const counts = z.object({ inputTokens: z.number(), outputTokens: z.number() })
const usageSchema = z.object({ modelMetrics: z.record(z.string(), z.object({ usage: counts })) })

/** Throws if Copilot was stopped before it wrote the file. */
async function readUsage(file: string): Promise<Usage> {
  const { modelMetrics } = usageSchema.parse(JSON.parse(await readFile(file, 'utf8')))
  const models = Object.values(modelMetrics)
  return totalUsage(models.map(({ usage }) => ({ tokens: { input: usage.inputTokens, output: usage.outputTokens } })))
}
