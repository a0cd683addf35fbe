import { startSession } from '@sluice-mcp/claude-process'
import { expect, test } from 'vitest'
import { setUp } from '../set-up.js'

test('a process that ended before it was ready says why', async () => {
  const { options } = await setUp()
  await using session = await startSession({ ...options, worktree: 'fix' })
  await session.exited
  expect(() => session.send('hi')).toThrow('not a git repository')
})
