import { existsSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import {
  anthropicEnv,
  bins,
  prepareGemini,
  referenceServers,
  script,
  startAnthropicMock,
  startGeminiMock,
} from '@sluice-mcp/test-kit'
import { onTestFinished } from 'vitest'
import { setUp as setUpCli } from '../cli/harness.js'

export const BACKENDS = ['gemini', 'claude']

export const entities = (name) => ({ entities: [{ name, entityType: 'project', observations: ['Uses React'] }] })

// A turn of a model: `{ text }`, `{ status }`, or the tools that it asks for.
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
    ? { tools: uses.map(({ name, args, builtIn }) => ({ tool: builtIn ? name : `mcp__sluice__${name}`, input: args })) }
    : turn

/** The CLI with the real memory server, and both real delegates on mocks whose models follow these turns. */
export async function setUp(turns, { claudeTurns = turns, geminiSettings } = {}) {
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
  const memoryFile = join(sandbox.root, 'memory.jsonl')
  const memory = referenceServers.memory(memoryFile)
  cli.configure({ memory })
  const taskOf = (task = 'Create entities in the knowledge graph.') =>
    `${task}\n${script(...claudeTurns.map(forClaude))}`
  const start = (flags, { task, ...options } = {}) =>
    cli.sluice(['run', ...flags.split(' ').filter(Boolean), '--', taskOf(task)], {
      ...options,
      env: { ...env, ...options.env },
    })

  return {
    ...cli,
    env,
    memory,
    mocks: { gemini, claude },
    taskOf,
    start,
    async delegate(flags, options) {
      const ended = await start(flags, options)
      return { ...ended, report: JSON.parse(ended.stdout || JSON.stringify(ended.stderr)) }
    },
    remembered: () => (existsSync(memoryFile) ? readFileSync(memoryFile, 'utf8') : ''),
    /** What a model was sent: the names of its tools, and all as text. */
    requests: (via) =>
      (via === 'gemini' ? gemini : claude).requests.map(({ body }) => ({
        tools: (body.tools ?? [])
          .flatMap((tool) => tool.functionDeclarations ?? tool)
          .map(({ name }) => name.replace(/^mcp_+sluice_+/, ''))
          .sort(),
        text: JSON.stringify(body),
      })),
  }
}
