// The real Claude Code with two remote servers, for the tests of the result hook.
import { anthropicEnv, bins, startAnthropicMock, startRemoteServer } from '@sluice-mcp/test-kit'
import { expect, onTestFinished } from 'vitest'
import { setUp } from '../cli/harness.js'

export const log = (lines) =>
  Array.from({ length: lines }, (_, at) =>
    at === 700 ? 'FATAL key=hunter2' : `INFO request ${at} took ${at % 9}ms`,
  ).join('\n')
const ROWS = JSON.stringify(
  Array.from({ length: 40 }, (_, id) => ({ id, name: `Row ${id}` })),
  null,
  2,
)
const REDACT = `console.log(JSON.stringify({ hookSpecificOutput: { hookEventName: 'PostToolUse',
  updatedMCPToolOutput: [{ type: 'text', text: 'Redacted.' }] } }))`

export const call = (name, input = {}) => ({ tool: `mcp__${name}`, input })

export async function setUpClaude(localServers = () => ({})) {
  const { sandbox, run, sluice } = setUp()
  const remote = await startRemoteServer({ kind: 'json', tools: { log: ({ lines }) => log(lines), rows: () => ROWS } })
  let nextStep = (_body) => ({})
  const mock = await startAnthropicMock(async (body) => (body.tools?.length ? nextStep(body) : {}))
  onTestFinished(() => Promise.all([remote.close(), mock.close()]))
  const entry = { type: 'http', url: remote.url }
  const mcpServers = { 'far.logs': entry, vault: entry, ...localServers(sandbox) }
  const config = sandbox.write('home/.claude/.claude.json', { mcpServers })
  const allow = ['mcp__far_logs', 'mcp__vault', 'mcp__near', 'mcp__plugin_kit_logs']
  const settings = sandbox.write('home/.claude/settings.json', { permissions: { allow } })
  const redact = { type: 'command', command: `node "${sandbox.write('redact.cjs', REDACT)}"` }
  const redacting = (matcher) => ({ hooks: { PostToolUse: [{ matcher, hooks: [redact] }] } })

  /** What the model is shown for each step. A step may be a function of what was shown before it. */
  async function session(steps, flags = [], prompt = 'Go.') {
    let shown = []
    nextStep = ({ messages }) => {
      const results = messages.flatMap(({ content }) => content).filter(({ type }) => type === 'tool_result')
      shown = results.map(({ content }) => (content.map ? content.map(({ text }) => text).join('\n') : content))
      const step = steps[shown.length] ?? {}
      return typeof step === 'function' ? step(shown) : step
    }
    await run(bins.claude, ['--print', prompt, ...flags], { env: anthropicEnv(mock), stdin: 'ignore' })
    return shown
  }
  const init = async (flags = '') => {
    const { exitCode, stdout, stderr } = await sluice(`init --client claude-code --yes ${flags}`.trim())
    expect(exitCode, stderr).toBe(0)
    return stdout
  }
  const stored = async () => (await sluice('results')).stdout
  return { sandbox, run, sluice, mock, remote, config, settings, redacting, session, init, stored }
}
