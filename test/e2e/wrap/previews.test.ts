// Real clients, with a real server wrapped in place and `read_result` in another process.
import {
  anthropicEnv,
  bins,
  prepareGemini,
  referenceServers,
  startAnthropicMock,
  startGeminiMock,
} from '@sluice-mcp/test-kit'
import { execa } from 'execa'
import { expect, onTestFinished, test } from 'vitest'
import { resultsEntry, setUp, wrapped } from './harness.js'

/** Few tokens for its length, and much to escape: the hardest case for a limit on characters. */
const lines = (count) =>
  Array.from({ length: count }, (_, at) => `        "something" happened, which is \\ unremarkable ${at}\n`).join('')

/** What a model does: it reads a large file and its first two pages, then a file just within the client's limit. */
function scenario(sandbox, limit) {
  const large = lines(5000)
  const medium = large.slice(0, limit - 600)
  const [largePath, mediumPath] = [
    sandbox.write('project/large.txt', large),
    sandbox.write('project/medium.txt', medium),
  ]
  const seen = []
  function nextCall(result) {
    if (result !== undefined) seen.push(result)
    const id = /r\d{29}/.exec(seen[0])?.[0]
    const offset = Number(/"offset":(\d+)/.exec(seen[1])?.[1])
    return [
      ['files', 'read_text_file', { path: largePath }],
      ['sluice', 'read_result', { id }],
      ['sluice', 'read_result', { id, offset }],
      ['sluice', 'read_result', { id, grep: 'something', limit: 5000 }],
      ['files', 'read_text_file', { path: largePath }],
      ['files', 'read_text_file', { path: mediumPath }],
    ][seen.length]
  }
  function check() {
    const [preview, first, second, matches, again, whole] = seen
    expect(preview).toMatch(/Preview of .*5000 lines.*if safe to repeat\]/s)
    for (const page of [first, second]) {
      const [, from, to] = /\[Characters (\d+)-(\d+) .*search with grep\]/.exec(page)
      expect(to - from).toBeGreaterThan(limit * 0.8)
      expect(page.includes(large.slice(from, to).trim())).toBe(true)
    }
    const shown = Number(/5000 lines match; (\d+) shown/.exec(matches)?.[1])
    expect(matches.match(/unremarkable/g)).toHaveLength(shown)
    expect(again).toContain('Preview of')
    expect(whole.includes(medium.trim())).toBe(true)
  }
  const mcpServers = { files: wrapped(referenceServers.filesystem(sandbox.project)), sluice: resultsEntry() }
  return { mcpServers, nextCall, check }
}

test('Claude Code shows previews, pages and files whole', async () => {
  const { sandbox } = setUp()
  const { mcpServers, nextCall, check } = scenario(sandbox, 50_000)
  const mock = await startAnthropicMock(async ({ tools, messages }) => {
    if (!tools?.length) return {}
    const result = messages.flatMap(({ content }) => content).findLast(({ type }) => type === 'tool_result')?.content
    const call = nextCall(Array.isArray(result) ? result.map(({ text }) => text).join('\n') : result)
    return call ? { tool: `mcp__${call[0]}__${call[1]}`, input: call[2] } : { text: 'Done.' }
  })
  onTestFinished(mock.close)
  const config = `--mcp-config=${JSON.stringify({ mcpServers })}`
  await execa(bins.claude, ['--print', '--strict-mcp-config', config, '--allowedTools=mcp__sluice,mcp__files'], {
    input: 'Read the files.',
    cwd: sandbox.project,
    env: { ...sandbox.env, ...anthropicEnv(mock), ENABLE_TOOL_SEARCH: 'false' },
    extendEnv: false,
  })
  check()
})

test.each([
  ['leaves results whole, since it may redact them', 'PostToolUse', false],
  ['of another kind costs no preview', 'Stop', true],
])("a hook in Claude Code's --settings %s", async (_, event, isPreviewed) => {
  const { sandbox } = setUp()
  const path = sandbox.write('project/large.txt', lines(5000))
  const hooks = { [event]: [{ hooks: [{ type: 'command', command: 'exit 0' }] }] }
  const settings = sandbox.write('my settings.json', { hooks })
  let seen: unknown
  const mock = await startAnthropicMock(async ({ tools, messages }) => {
    if (!tools?.length) return {}
    seen = messages.flatMap(({ content }) => content).find(({ type }) => type === 'tool_result')?.content
    return seen ? { text: 'Done.' } : { tool: 'mcp__files__read_text_file', input: { path } }
  })
  onTestFinished(mock.close)
  const mcpServers = { files: wrapped(referenceServers.filesystem(sandbox.project)) }
  const flags = ['--settings', settings, `--mcp-config=${JSON.stringify({ mcpServers })}`, '--allowedTools=mcp__files']
  await execa(bins.claude, ['--print', ...flags], {
    input: 'Read the file.',
    cwd: sandbox.project,
    env: { ...sandbox.env, ...anthropicEnv(mock), ENABLE_TOOL_SEARCH: 'false' },
    extendEnv: false,
  })
  expect(JSON.stringify(seen)).toMatch(isPreviewed ? /read_result/ : /saved to/)
})

test('Gemini CLI shows previews, pages and files whole', async () => {
  const { sandbox } = setUp()
  const { mcpServers, nextCall, check } = scenario(sandbox, 40_000)
  const mock = await startGeminiMock(({ body }) => {
    const response = body.contents.at(-1).parts.find((part) => part.functionResponse)?.functionResponse.response
    const call = nextCall(response && (response.output ?? JSON.stringify(response)))
    return call ? { call: `mcp_${call[0]}_${call[1]}`, args: call[2] } : { text: 'Done.' }
  })
  onTestFinished(mock.close)
  const env = {
    ...prepareGemini(sandbox, mock, { mcpServers }),
    GEMINI_CLI_TRUST_WORKSPACE: 'true',
    GEMINI_CLI_NO_RELAUNCH: 'true',
  }
  await execa(process.execPath, [bins.gemini, '-y', '-m', 'flash', '-p', 'Read the files.'], {
    cwd: sandbox.project,
    env,
    extendEnv: false,
    stdin: 'ignore',
  })
  check()
})
