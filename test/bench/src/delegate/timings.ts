import { existsSync, rmSync } from 'node:fs'
import { join } from 'node:path'
import {
  anthropicEnv,
  bins,
  createSandbox,
  type GeminiTurn,
  prepareGemini,
  referenceServers,
  script,
  startAnthropicMock,
  startGeminiMock,
} from '@sluice-mcp/test-kit'
import { execa } from 'execa'
import { inTurn, printTable, timed } from '../measure.js'

const TASK = 'Create entities in the knowledge graph.'
const args = { entities: [{ name: 'Sluice', entityType: 'project', observations: [] }] }
const throughGateway = { tool: 'memory/create_entities', args }

/** One write to the real memory server: by each CLI alone, through `sluice run`, and after a 429. */
export async function timings(rounds: number): Promise<void> {
  const sandbox = createSandbox()
  let first: GeminiTurn = { text: '' }
  const gemini = await startGeminiMock(({ body }) =>
    body.contents.at(-1)?.parts.some((part) => part.functionResponse) ? { text: 'Done.' } : first,
  )
  const claude = await startAnthropicMock()
  const file = join(sandbox.root, 'memory.jsonl')
  const config = sandbox.write('project/.gemini/settings.json', {
    mcpServers: { memory: referenceServers.memory(file) },
  })
  const env = {
    ...prepareGemini(sandbox, gemini),
    ...anthropicEnv(claude),
    CLAUDE_CODE_BIN: bins.claude,
    SLUICE_CONFIG: config,
    GEMINI_CLI_TRUST_WORKSPACE: 'true',
    // As under Sluice, so that this saving does not hide its overhead.
    GEMINI_CLI_NO_RELAUNCH: 'true',
  }
  const contender = (command: string, words: string[], turn: GeminiTurn, step: object) => async (): Promise<number> => {
    first = turn
    const input = `${TASK} ${script(step)}`
    const ms = await timed(() => execa(command, words, { cwd: sandbox.project, env, extendEnv: false, input }))
    if (!existsSync(file)) throw new Error(`${words.join(' ')} stored nothing.`)
    rmSync(file)
    return ms
  }
  const turn = { call: 'mcp_sluice_call_tool', args: throughGateway }
  const sluice = (flags: string[], geminiTurn: GeminiTurn): (() => Promise<number>) =>
    contender(process.execPath, [bins.cli, 'run', ...flags, '-'], geminiTurn, {
      tool: 'mcp__sluice__call_tool',
      input: throughGateway,
    })
  const claudeFlags = [
    '--print',
    '--tools=',
    '--strict-mcp-config',
    `--mcp-config=${config}`,
    '--allowedTools=mcp__memory',
  ]

  try {
    const ms = await inTurn(rounds, {
      gemini: contender(
        process.execPath,
        [bins.gemini, '-y', '-m', 'flash'],
        { call: 'mcp_memory_create_entities', args },
        {},
      ),
      viaGemini: sluice(['--via', 'gemini'], turn),
      claude: contender(bins.claude, claudeFlags, turn, { tool: 'mcp__memory__create_entities', input: args }),
      viaClaude: sluice(['--via', 'claude'], turn),
      fallback: sluice([], { status: 429 }),
    })
    const row = (Delegate: string, alone: number, run: number): Record<string, string | number> => ({
      Delegate,
      'Alone, ms': alone,
      'sluice run, ms': run,
      Ratio: run / alone,
    })
    printTable(`One task with one call, the median of ${rounds}`, [
      row('Gemini CLI', ms.gemini, ms.viaGemini),
      row('Claude Code', ms.claude, ms.viaClaude),
      { Delegate: 'A 429 from Gemini, then Claude Code', 'sluice run, ms': ms.fallback },
    ])
  } finally {
    await gemini.close()
    claude.close()
    sandbox.remove()
  }
}
