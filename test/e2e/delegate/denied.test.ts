import { expect, test } from 'vitest'
import { call, DONE, setUp } from './harness.js'

const denying = (rule) => ({ permissions: { deny: [rule] } })
const policy = '[[rule]]\nmcpName = "a"\ntoolName = "echo"\ndecision = "deny"\npriority = 1'

test.each([
  ['home/.claude/settings.json', denying('mcp__a__echo')],
  ['project/.claude/settings.local.json', denying('mcp__a')],
  ['home/.gemini/policies/own.toml', policy],
])('a tool that %s denies is not run, even with -y', async (file, content) => {
  const { delegate, onlyStub, sandbox } = await setUp([call('a/echo', { message: 'hi' }), DONE])
  const a = onlyStub()
  sandbox.write(file, content)
  const { report } = await delegate('--via claude -y')
  expect(report).toMatchObject({
    success: false,
    error: expect.stringContaining('denied'),
    calls: [{ status: 'not_run' }],
  })
  expect(a.log('tools/call')).toEqual([])
})

test('a rule for another tool or server is no denial', async () => {
  const { delegate, onlyStub, sandbox } = await setUp([call('a/echo', { message: 'hi' }), DONE])
  onlyStub()
  sandbox.write('home/.claude/settings.json', { permissions: { deny: ['mcp__a__slow', 'mcp__ab__echo', 'Bash'] } })
  expect((await delegate('--via claude -y')).report.success).toBe(true)
})

test('settings that cannot be read may hold a denial, so nothing runs', async () => {
  const { start, sandbox, requests } = await setUp([DONE])
  const file = sandbox.write('project/.claude/settings.json', '{"permissions": {"deny": [')
  expect(await start('--via claude')).toMatchObject({ exitCode: 2, stderr: expect.stringContaining(file) })
  expect(requests('claude')).toEqual([])
})
