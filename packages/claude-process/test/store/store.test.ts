import { join } from 'node:path'
import { endTrees, readProcessStarts } from '@sluice-mcp/process-tree'
import { createSandbox } from '@sluice-mcp/test-kit'
import { afterAll, expect, test, vi } from 'vitest'
import { killLiveSession, listLiveSessions } from '../../src/store/live-sessions.js'
import { findStore } from '../../src/store/location.js'

vi.mock('@sluice-mcp/process-tree', async (original) => {
  const real = await original()
  return { ...real, readProcessStarts: vi.fn(real.readProcessStarts), endTrees: vi.fn() }
})

const sandbox = createSandbox()
const { env, home } = sandbox
afterAll(sandbox.remove)

test('CLAUDE_HOME beats CLAUDE_CONFIG_DIR, and naming the usual folder moves nothing', () => {
  expect(findStore({ env: { ...env, CLAUDE_HOME: '~/other' } }).configDir).toBe(join(home, 'other'))
  expect(findStore({ env: { HOME: home, CLAUDE_HOME: '~/.claude/' } })).toEqual({
    folder: join(home, '.claude'),
    configFile: join(home, '.claude.json'),
    configDir: undefined,
  })
})

test('a pid file counts only while the process that wrote it runs', async () => {
  const live = async (claim: object) => {
    sandbox.write(`home/.claude/sessions/${process.pid}.json`, { pid: process.pid, sessionId: 's', cwd: '/', ...claim })
    return (await listLiveSessions({ env })).length
  }
  sandbox.write('home/.claude/sessions/1.json', '{"pid":')
  expect(await live({ startedAt: performance.timeOrigin + 1000 })).toBe(1)
  expect(await live({ startedAt: performance.timeOrigin - 60_000 })).toBe(0)
  expect(await live({ startedAt: performance.timeOrigin - 60_000, procStart: '1' })).toBe(0)
})

test('where processes cannot be listed, a pid that is in use counts as live, and is not killed', async () => {
  for (const pid of [process.pid, 2 ** 30]) {
    sandbox.write(`home/.claude/sessions/${pid}.json`, { pid, sessionId: 's', cwd: '/', startedAt: 1 })
  }
  vi.mocked(readProcessStarts).mockResolvedValueOnce(undefined)
  const live = await listLiveSessions({ env })
  expect(live).toMatchObject([{ pid: process.pid, unverified: true }])
  await expect(killLiveSession(live[0])).rejects.toMatchObject({ code: 'UNVERIFIED_PROCESS' })
  expect(endTrees).not.toHaveBeenCalled()
})
