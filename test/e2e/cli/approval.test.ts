import { onWindows } from '@sluice-mcp/test-kit'
import { expect, test } from 'vitest'
import { setUp } from './harness.js'

test("without a terminal, what Sluice's ask or a client's rule covers runs only with --approve", async () => {
  const { sandbox, sluice, onlyStub } = setUp()
  const a = onlyStub({ tools: ['count', 'drop', 'wipe', 'send'] }, { ask: ['a/send'] })
  sandbox.write('project/.claude/settings.json', { permissions: { ask: ['mcp__a__drop'], deny: ['mcp__a__wipe'] } })
  for (const tool of ['send', 'drop', 'wipe']) {
    const refusal = { exitCode: 2, stderr: expect.stringContaining("needs the user's approval") }
    expect(await sluice(`call-tool a ${tool}`)).toMatchObject(refusal)
  }
  expect((await sluice('exec -', { input: 'await call("a/count"); await call("a/drop")' })).exitCode).toBe(1)
  await sluice('call-tool a drop --approve')
  expect(a.log('tools/call').map(({ params }) => params.name)).toEqual(['count', 'drop'])
})

test.skipIf(onWindows)('a terminal is asked', async () => {
  const { onTerminal, onlyStub } = setUp()
  const a = onlyStub({}, { ask: ['a/count'] })
  for (const [answer, calls] of [
    ['n', 0],
    ['y', 1],
  ]) {
    const child = onTerminal(['call-tool', 'a', 'count'])
    child.stdout.on('data', (text) => `${text}`.includes('Run it?') && child.stdin.write(`${answer}\n`))
    await child
    expect(a.log('tools/call')).toHaveLength(calls)
  }
})
