import { anthropicEnv, bins, onWindows, startAnthropicMock } from '@sluice-mcp/test-kit'
import { execa } from 'execa'
import { expect, onTestFinished, test } from 'vitest'
import { setUp } from './harness.js'

const env = { GEMINI_CLI: '1' }

test("what Sluice's ask or a client's rule covers is refused in an agent's shell, and runs in the user's", async () => {
  const { sandbox, sluice, onlyStub } = setUp()
  const a = onlyStub({ tools: ['count', 'drop', 'wipe', 'send'] }, { ask: ['a/send'] })
  sandbox.write('project/.claude/settings.json', { permissions: { ask: ['mcp__a__drop'], deny: ['mcp__a__wipe'] } })
  for (const tool of ['send', 'drop', 'wipe']) {
    const refusal = { exitCode: 2, stderr: expect.stringContaining("needs the user's approval") }
    expect(await sluice(`call-tool a ${tool}`, { env })).toMatchObject(refusal)
  }
  expect((await sluice('exec -', { input: 'await call("a/count"); await call("a/drop")', env })).exitCode).toBe(1)
  await sluice('call-tool a drop')
  expect(a.log('tools/call').map(({ params }) => params.name)).toEqual(['count', 'drop'])
})

test.skipIf(onWindows)('an agent with a terminal cannot answer for the user', async () => {
  const { onTerminal, onlyStub } = setUp()
  const a = onlyStub({}, { ask: ['a/count'] })
  const { stdout } = await onTerminal(['call-tool', 'a', 'count'], { env, input: 'y\n' })
  expect(stdout).toContain('Not run')
  expect(a.log('tools/call')).toEqual([])
})

test.skipIf(onWindows)("Claude Code's shell is known as an agent's", async () => {
  const { sandbox, sluice, onlyStub } = setUp()
  const a = onlyStub({}, { ask: ['a/count'] })
  await sluice('list-tools')
  const command = `"${process.execPath}" "${bins.cli}" call-tool a count --no-daemon`
  let seen: unknown
  const mock = await startAnthropicMock(async ({ tools, messages }) => {
    if (!tools?.length) return {}
    seen = messages.flatMap(({ content }) => content).find(({ type }) => type === 'tool_result')?.content
    return seen ? { text: 'Done.' } : { tool: 'Bash', input: { command } }
  })
  onTestFinished(mock.close)
  await execa(bins.claude, ['--print', '--strict-mcp-config', '--allowedTools=Bash'], {
    input: 'Count.',
    cwd: sandbox.project,
    env: { ...sandbox.env, ...anthropicEnv(mock) },
    extendEnv: false,
  })
  expect(JSON.stringify(seen)).toContain("needs the user's approval")
  expect(a.log('tools/call')).toEqual([])
})
