import { writeFile } from 'node:fs/promises'
import { join } from 'node:path'
import { codexHasOwnProvider, thisMachine } from '@sluice-mcp/client-setup'
import { BASE_TOOLS, isObject } from '@sluice-mcp/wire'
import * as z from 'zod'
import { CliError } from '../../error.js'
import type { Assignment, Backend } from '../backend.js'
import { AUTHORIZATION_VARIABLE, cliBackend, OWN_SERVER, readEvents } from './cli-backend.js'
import type { CliRun } from './cli-run.js'

const CHEAP_MODEL = 'gpt-6-luna'

/** Each takes room on the command line, which Windows ends at 32,767 characters. */
const MAX_MENTIONS = 500

const FEATURES_OFF = [
  'apps',
  'browser_use',
  'computer_use',
  'goals',
  'hooks',
  'image_generation',
  'memories',
  'multi_agent',
  'multi_agent_v2',
  'plugins',
  'shell_snapshot',
  'shell_tool',
  'sleep_tool',
  'tool_suggest',
  'unbounded_connection_retries',
  'unified_exec',
  'view_image',
]

/** `apply_patch` cannot be turned off. The read-only sandbox refuses it, and nobody is asked to overrule that. */
const CONFINEMENT = {
  approval_policy: 'never',
  web_search: 'disabled',
  notify: [],
  features: Object.fromEntries(FEATURES_OFF.map((name) => [name, false])),
  agents: { enabled: false },
  tools: { update_plan: { enabled: false }, experimental_request_user_input: { enabled: false } },
  project_doc_max_bytes: 0,
  include_apps_instructions: false,
  include_collaboration_mode_instructions: false,
  include_environment_context: false,
  include_permissions_instructions: false,
}

const problem = z.object({ message: z.string() })
const itemSchema = z.discriminatedUnion('type', [
  z.object({ type: z.literal('agent_message'), text: z.string() }),
  z.object({
    type: z.literal('mcp_tool_call'),
    id: z.string(),
    tool: z.string(),
    arguments: z.record(z.string(), z.unknown()).catch({}),
    status: z.string(),
    error: problem.nullish(),
  }),
])
const eventSchema = z.discriminatedUnion('type', [
  z.object({ type: z.literal('turn.started') }),
  z.object({ type: z.enum(['item.started', 'item.completed']), item: itemSchema }),
  z.object({ type: z.literal('turn.failed'), error: problem }),
  z.object({
    type: z.literal('turn.completed'),
    usage: z.object({ input_tokens: z.number(), output_tokens: z.number() }),
  }),
])

/** Of a call that it never sends, Codex tells only in its log, and without the arguments. */
const UNKNOWN_TOOL = new RegExp(`unsupported call: mcp__${OWN_SERVER}(\\S+)`)
const GARBLED_ARGUMENTS = /failed to parse tool call arguments/

export const codex: Backend = cliBackend({
  name: 'codex',
  title: 'Codex',
  npmPackage: '@openai/codex',
  binVariable: 'CODEX_BIN',
  models: /^(?:gpt-|o\d|codex-)[^/]*$/,
  async run(assignment, cli, tempFolder): Promise<string> {
    const { prompt, systemPrompt, model = CHEAP_MODEL } = assignment
    await requireLogin(assignment, cli)
    const instructions = join(tempFolder, 'instructions.md')
    await writeFile(instructions, systemPrompt)
    const config = {
      ...CONFINEMENT,
      model_instructions_file: instructions,
      mcp_servers: { ...(await usersServersOff(cli)), [OWN_SERVER]: gatewayEntry(assignment) },
      skills: { include_instructions: false, bundled: { enabled: false }, config: mentionedSkillsOff(prompt) },
    }
    const flags = ['--json', '--ephemeral', '--skip-git-repo-check', '--sandbox=read-only', `--model=${model}`]

    let answer = ''
    let openCalls = 0
    const onLine = readEvents(eventSchema, (event) => {
      if (event.type === 'turn.started') return cli.countTurn()
      if (event.type === 'turn.failed') return cli.fail(`failed: ${event.error.message}`)
      if (event.type === 'turn.completed') {
        return assignment.onUsage({ tokens: { input: event.usage.input_tokens, output: event.usage.output_tokens } })
      }
      const { item } = event
      if (item.type === 'agent_message') {
        answer = item.text
      } else if (event.type === 'item.started') {
        answer = ''
        openCalls++
        cli.onTool({ type: 'call', id: item.id, name: item.tool, args: item.arguments })
      } else {
        const error = item.status === 'completed' ? undefined : (item.error?.message ?? 'The call failed.')
        cli.onTool({ type: 'result', id: item.id, error })
        // Codex's own "turn" is the whole task. It asks the model again when every call has its result.
        if (--openCalls === 0) cli.countTurn()
      }
    })
    await cli.runToEnd({
      args: ['exec', ...flags, ...configFlags(config), '-'],
      env: { RUST_LOG: 'error' },
      input: prompt,
      onLine,
      onLogLine: (line) => reportUnsentCall(line, cli),
    })
    return answer
  },
})

/** Without a login Codex would still send the task to OpenAI, and only then be refused. */
async function requireLogin({ env }: Assignment, cli: CliRun): Promise<void> {
  if (env.CODEX_API_KEY || codexHasOwnProvider(thisMachine({ cwd: process.cwd(), env }))) return
  if (await cli.succeeds(['login', 'status'])) return
  throw new CliError('FAILED', 'Codex is not logged in. Run `codex login`.')
}

function reportUnsentCall(logLine: string, cli: CliRun): void {
  const name = GARBLED_ARGUMENTS.test(logLine) ? BASE_TOOLS.call : UNKNOWN_TOOL.exec(logLine)?.[1]
  if (name === undefined) return
  cli.onTool({ type: 'call', id: logLine, name, args: {} })
  cli.onTool({ type: 'result', id: logLine, error: 'Not run: Codex found no such tool, or could not read the call.' })
  cli.countTurn()
}

const gatewayEntry = ({ server, timeoutMs }: Assignment): object => ({
  url: server.url,
  env_http_headers: { Authorization: AUTHORIZATION_VARIABLE },
  required: true,
  // Without this, Codex cancels each call and still exits 0.
  default_tools_approval_mode: 'approve',
  // Else the model would spend a turn on finding the tools, and call them from a script.
  omit_tools_from: ['deferred', 'code_mode'],
  tool_timeout_sec: timeoutMs / 1000,
})

async function usersServersOff(cli: CliRun): Promise<object> {
  const listSchema = z.array(z.object({ name: z.string() }))
  const servers = await cli.query(['mcp', 'list', '--json', ...configFlags(CONFINEMENT)], listSchema)
  return Object.fromEntries(servers.map(({ name }) => [name, { enabled: false }]))
}

/** Codex takes `$name` in a prompt for an order to load the user's skill of that name. */
function mentionedSkillsOff(prompt: string): object[] {
  const names = new Set(prompt.match(/(?<=\$)[a-z][\w:-]{0,63}/gi))
  if (names.size > MAX_MENTIONS) {
    throw new CliError(
      'FAILED',
      `The task has over ${MAX_MENTIONS} different $names, which Codex could take for skills.`,
    )
  }
  return [...names].map((name) => ({ name, enabled: false }))
}

const configFlags = (config: object): string[] =>
  Object.entries(config).map(([key, value]) => `--config=${key}=${inlineToml(value)}`)

function inlineToml(value: unknown): string {
  if (Array.isArray(value)) return `[${value.map(inlineToml)}]`
  if (!isObject(value)) return JSON.stringify(value)
  return `{${Object.entries(value).map(([key, member]) => `${JSON.stringify(key)}=${inlineToml(member)}`)}}`
}
