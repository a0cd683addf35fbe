// The real Claude Code, with its model's place left open: the caller makes each call, and gets what the model would.
import { EventEmitter, once } from 'node:events'
import {
  type AnthropicBody,
  type AnthropicStep,
  anthropicEnv,
  bins,
  type Sandbox,
  type ServerEntry,
  startAnthropicMock,
} from '@sluice-mcp/test-kit'
import { execa } from 'execa'
import { z } from 'zod'
import type { ToolCall } from './job.js'

/** It is part of the path of each file that Claude Code saves a result in. */
const SESSION_ID = '6f1c2b7e-93d4-4a58-b0e6-2c7d915a48f3'

const toolResultSchema = z.object({
  type: z.literal('tool_result'),
  content: z.union([z.string(), z.array(z.object({ text: z.string().optional() }))]),
  is_error: z.boolean().default(false),
})

export interface Shown {
  text: string
  isError: boolean
}

export interface Conversation {
  firstRequest: AnthropicBody
  call(call: ToolCall): Promise<Shown>
  end(): Promise<void>
}

function lastToolResult({ messages }: AnthropicBody): Shown {
  const blocks = messages.flatMap(({ content }) => (typeof content === 'string' ? [] : content))
  const { content, is_error } = toolResultSchema.parse(blocks.findLast(({ type }) => type === 'tool_result'))
  const text = typeof content === 'string' ? content : content.flatMap((block) => block.text ?? []).join('\n')
  return { text, isError: is_error }
}

export async function startConversation(
  sandbox: Sandbox,
  mcpServers: Record<string, ServerEntry>,
  prompt: string,
): Promise<Conversation> {
  const model = new EventEmitter()
  const mock = await startAnthropicMock(async (body): Promise<AnthropicStep> => {
    // Such as the request for the session's title.
    if (!body.tools?.length) return {}
    const nextStep = once(model, 'step')
    model.emit('request', body)
    return (await nextStep)[0]
  })
  const allowed = ['Bash', 'Read', 'Grep', ...Object.keys(mcpServers).map((name) => `mcp__${name}`)]
  const options = [
    '--print',
    '--strict-mcp-config',
    `--mcp-config=${JSON.stringify({ mcpServers })}`,
    `--allowedTools=${allowed.join(',')}`,
    `--session-id=${SESSION_ID}`,
  ]
  // A player takes longer to answer than an API does.
  const env = { ...sandbox.env, ...anthropicEnv(mock), API_TIMEOUT_MS: '3600000' }
  const claude = execa(bins.claude, options, {
    input: prompt,
    cwd: sandbox.project,
    env,
    extendEnv: false,
    reject: false,
  })
  const exited = claude.finally(mock.close)

  async function nextRequest(): Promise<AnthropicBody> {
    const outcome = await Promise.race([once(model, 'request'), exited])
    if (Array.isArray(outcome)) return outcome[0]
    throw new Error(`Claude Code ended early: ${outcome.stdout} ${outcome.stderr}`)
  }

  return {
    firstRequest: await nextRequest(),
    async call(call) {
      model.emit('step', call)
      return lastToolResult(await nextRequest())
    },
    async end() {
      model.emit('step', { text: 'Done.' })
      await exited
    },
  }
}
