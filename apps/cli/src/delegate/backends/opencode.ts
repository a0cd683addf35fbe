import { opencodeLogins, thisMachine } from '@sluice-mcp/client-setup'
import { setMember } from '@sluice-mcp/user-files'
import * as z from 'zod'
import { CliError } from '../../error.js'
import type { Assignment, Backend } from '../backend.js'
import type { Usage } from '../usage.js'
import { AUTHORIZATION_VARIABLE, cliBackend, OWN_SERVER, readEvents } from './cli-backend.js'

const AGENT = 'sluice-run'

const VARIABLES = {
  OPENCODE_DISABLE_PROJECT_CONFIG: '1',
  OPENCODE_DISABLE_CLAUDE_CODE: '1',
  OPENCODE_DISABLE_EXTERNAL_SKILLS: '1',
  OPENCODE_DISABLE_AUTOUPDATE: '1',
}

const usersConfigSchema = z.object({
  mcp: z.record(z.string(), z.unknown()).default({}),
  model: z.string().optional(),
  small_model: z.string().optional(),
  provider: z.record(z.string(), z.unknown()).default({}),
  enabled_providers: z.array(z.string()).optional(),
})

type UsersConfig = z.infer<typeof usersConfigSchema>

const toolPart = z.object({
  callID: z.string(),
  tool: z.string(),
  state: z.object({ input: z.record(z.string(), z.unknown()).catch({}), error: z.string().optional() }),
})
const finishPart = z.object({
  cost: z.number(),
  tokens: z.object({
    input: z.number(),
    output: z.number(),
    reasoning: z.number(),
    cache: z.object({ read: z.number(), write: z.number() }),
  }),
})
const eventSchema = z.discriminatedUnion('type', [
  z.object({ type: z.literal('text'), part: z.object({ text: z.string() }) }),
  z.object({ type: z.literal('tool_use'), part: toolPart }),
  z.object({ type: z.literal('step_finish'), part: finishPart }),
  z.object({
    type: z.literal('error'),
    error: z.object({ name: z.string(), data: z.object({ message: z.string().optional() }).optional() }),
  }),
])

/** opencode retries for minutes, and only its log tells of that. */
const API_ERROR = /message="stream error".* small=false .*error\.error="?(.*?)"?$/

export const opencode: Backend = cliBackend({
  name: 'opencode',
  title: 'opencode',
  npmPackage: 'opencode-ai',
  binVariable: 'OPENCODE_BIN',
  models: /^[\w.-]+\/./,
  async run(assignment, cli): Promise<string> {
    const usersConfig = await cli.query(['debug', 'config', '--pure'], usersConfigSchema, VARIABLES)
    // No model is cheap, or even there, with every provider.
    const model = assignment.model ?? usersConfig.small_model
    // With a title of our own, the model is not asked for one.
    const flags = [
      '--pure',
      '--format=json',
      `--agent=${AGENT}`,
      '--title=sluice run',
      '--print-logs',
      '--log-level=ERROR',
    ]

    let answer = ''
    // A call is only reported once it has ended. Those of one step are held back, since they were chosen together.
    const step: z.infer<typeof toolPart>[] = []
    function finishStep(): void {
      const calls = step.splice(0)
      for (const { callID: id, tool, state } of calls) {
        cli.onTool({ type: 'call', id, name: tool.replace(`${OWN_SERVER}_`, ''), args: state.input })
      }
      for (const { callID: id, state } of calls) cli.onTool({ type: 'result', id, error: state.error })
      if (calls.length === 0) return
      answer = ''
      cli.countTurn()
    }

    cli.countTurn()
    await cli.runToEnd({
      args: ['run', ...flags, ...(model ? [`--model=${model}`] : [])],
      env: { ...VARIABLES, OPENCODE_CONFIG_CONTENT: runConfig(assignment, usersConfig) },
      input: assignment.prompt,
      onLine: readEvents(eventSchema, (event) => {
        if (event.type === 'text') answer += event.part.text
        else if (event.type === 'tool_use') step.push(event.part)
        else if (event.type === 'error') cli.fail(`failed: ${event.error.data?.message ?? event.error.name}`)
        else {
          assignment.onUsage(usageOf(event.part))
          finishStep()
        }
      }),
      onLogLine(line) {
        const message = API_ERROR.exec(line)?.[1]
        if (message !== undefined) cli.countApiError(message)
      },
    })
    return answer
  },
})

/**
 * Left to itself, opencode also takes its maker's service, which needs no login, and any provider whose variable happens
 * to be set, such as an HF_TOKEN that is meant for a server.
 */
function chosenProviders({ model, env }: Assignment, config: UsersConfig): string[] {
  if (config.enabled_providers) return config.enabled_providers
  const named = [model, config.small_model, config.model].flatMap((name) => name?.split('/')[0] ?? [])
  const logins = opencodeLogins(thisMachine({ cwd: process.cwd(), env }))
  const providers = [...named, ...Object.keys(config.provider), ...logins]
  if (providers.length > 0) return providers
  throw new CliError(
    'FAILED',
    'opencode has no provider that you chose. Run `opencode auth login`, or give --model PROVIDER/MODEL.',
  )
}

/** It is laid over the user's files. What the user has in the same variable stays. */
function runConfig(assignment: Assignment, usersConfig: UsersConfig): string {
  const { server, systemPrompt, timeoutMs, env } = assignment
  const headers = { Authorization: `{env:${AUTHORIZATION_VARIABLE}}` }
  const permission = { '*': 'deny', [`${OWN_SERVER}_*`]: 'allow' }
  const members: [path: string[], value: unknown][] = [
    ...Object.keys(usersConfig.mcp).map((name): [string[], unknown] => [['mcp', name, 'enabled'], false]),
    [['mcp', OWN_SERVER], { type: 'remote', url: server.url, headers, oauth: false, timeout: timeoutMs }],
    [['agent', AGENT], { mode: 'primary', prompt: systemPrompt, permission }],
    [['enabled_providers'], chosenProviders(assignment, usersConfig)],
    [['share'], 'disabled'],
    [['snapshot'], false],
  ]
  return members.reduce((text, [path, value]) => setMember(text, path, value), env.OPENCODE_CONFIG_CONTENT || '{}')
}

function usageOf({ cost, tokens }: z.infer<typeof finishPart>): Usage {
  const input = tokens.input + tokens.cache.read + tokens.cache.write
  // It also says 0 for a model whose price it does not know.
  return { tokens: { input, output: tokens.output + tokens.reasoning }, costUsd: cost || undefined }
}
