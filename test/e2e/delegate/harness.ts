import { existsSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import {
  anthropicEnv,
  bins,
  mcpCallIn,
  prepareGemini,
  prepareOpenAiClient,
  referenceServers,
  script,
  startAnthropicMock,
  startGeminiMock,
  startOpenAiMock,
} from '@sluice-mcp/test-kit'
import { inject, onTestFinished } from 'vitest'
import { setUp as setUpCli } from '../cli/harness.js'

/** Only `pnpm test:delegates` provides these, and then runs the contract suite on them. */
const openAiClients = inject('openAiClients')
export const BACKENDS = openAiClients ? Object.keys(openAiClients) : ['gemini', 'claude']

export const BASE_TOOLS = [
  'call_readonly_tool',
  'call_tool',
  'describe_tools',
  'read_result',
  'report_failure',
  'search_tools',
]

export const entities = (name) => ({ entities: [{ name, entityType: 'project', observations: ['Uses React'] }] })

// A turn of a model: `{ text }`, `{ status }`, `{ hang }`, or the tools that it asks for.
export const use = (name, args = {}) => ({ uses: [{ name, args }] })
export const call = (tool, args = {}) => use('call_tool', { tool, args })
export const builtIn = (name, args) => ({ uses: [{ name, args, builtIn: true }] })
export const together = (...turns) => ({ uses: turns.flatMap(({ uses }) => uses) })
export const store = (name) => call('memory/create_entities', entities(name))
export const DONE = { text: 'All done, with success.' }

const forGemini = ({ uses, ...turn }) =>
  uses
    ? {
        parts: uses.map(({ name, args, builtIn }) => ({
          functionCall: { name: builtIn ? name : `mcp_sluice_${name}`, args },
        })),
      }
    : turn

const forClaude = ({ uses, ...turn }) =>
  uses
    ? {
        ...turn,
        tools: uses.map(({ name, args, builtIn }) => ({ tool: builtIn ? name : `mcp__sluice__${name}`, input: args })),
      }
    : turn

function forOpenAi(via, turn) {
  if (turn.hang) return new Promise(() => {})
  const spell = ({ name, args, builtIn }) => (builtIn ? { call: name, args } : mcpCallIn(via, 'sluice_run', name, args))
  return turn.uses ? { calls: turn.uses.map(spell) } : turn
}

/** The names of the tools in a request to any of the APIs, without the gateway's own. */
function toolsIn(body) {
  const namesOf = (tool) => (tool.functionDeclarations ?? tool.tools)?.flatMap(namesOf) ?? (tool.function ?? tool).name
  const tools = body.tools ?? body.input?.flatMap((item) => item.tools ?? []) ?? []
  return tools
    .flatMap(namesOf)
    .map((name) => name.replace(/^(mcp_+sluice_+|sluice_run[-_])/, ''))
    .sort()
}

/** The CLI with the real memory server, and the real delegates on mocks whose models follow these turns. */
export async function setUp(turns, { claudeTurns = turns, geminiSettings, usersServers } = {}) {
  const cli = setUpCli()
  const { sandbox } = cli
  const [gemini, claude] = await Promise.all([startGeminiMock(turns.map(forGemini)), startAnthropicMock()])
  onTestFinished(gemini.close)
  onTestFinished(claude.close)
  const env = {
    ...prepareGemini(sandbox, gemini, geminiSettings),
    ...anthropicEnv(claude),
    CLAUDE_CODE_BIN: bins.claude,
  }
  const mocks = { gemini, claude }
  for (const [via, bin] of Object.entries(openAiClients ?? {})) {
    const mock = await startOpenAiMock((_, at) => forOpenAi(via, turns[at] ?? turns.at(-1)))
    onTestFinished(mock.close)
    mocks[via] = mock
    Object.assign(env, prepareOpenAiClient(via, { bin, sandbox, mock }, usersServers?.(sandbox)))
  }
  const memoryFile = join(sandbox.root, 'memory.jsonl')
  const memory = referenceServers.memory(memoryFile)
  cli.configure({ memory })
  const taskOf = (task = 'Create entities in the knowledge graph.') =>
    `${task}\n${script(...claudeTurns.map(forClaude))}`
  const start = (flags, { task, ...options } = {}) =>
    cli.sluice(['run', ...flags.split(' ').filter(Boolean), '--', taskOf(task)], {
      stdin: 'ignore',
      ...options,
      env: { ...env, ...options.env },
    })

  return {
    ...cli,
    env,
    memory,
    mocks,
    taskOf,
    start,
    async delegate(flags, options) {
      const ended = await start(flags, options)
      return { ...ended, report: JSON.parse(ended.stdout || JSON.stringify(ended.stderr)) }
    },
    remembered: () => (existsSync(memoryFile) ? readFileSync(memoryFile, 'utf8') : ''),
    /** What a model was sent: the names of its tools, and all as text. */
    requests: (via) => mocks[via].requests.map(({ body }) => ({ tools: toolsIn(body), text: JSON.stringify(body) })),
  }
}
