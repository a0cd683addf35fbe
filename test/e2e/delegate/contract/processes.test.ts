import { isRunning, onWindows, processTree } from '@sluice-mcp/test-kit'
import { describe, expect, test } from 'vitest'
import { BACKENDS, call, DONE, setUp } from '../harness.js'

/** A run whose first call is under way, on a server that does not want to end. */
async function midCall(flags, ms) {
  const { start, onlyStub, mocks } = await setUp([call('a/slow', { ms }), DONE])
  const a = onlyStub({ stubborn: true, grandchild: 'attached' })
  const running = start(`${flags} -y`)
  await expect.poll(() => a.log('tools/call'), { timeout: 90_000 }).toHaveLength(1)
  const tree = processTree(running.pid)
  expect(tree.length).toBeGreaterThanOrEqual(4)
  return { running, mocks, tree, left: () => tree.filter(({ pid }) => isRunning(pid)) }
}

describe.each(BACKENDS)('through %s', (via) => {
  test('a run shows its token on no command line, and leaves nothing running', async () => {
    const { running, tree, left } = await midCall(`--via ${via}`, 3000)
    const lines = tree
      .slice(1)
      .map(({ commandLine }) => commandLine)
      .join('\n')
    expect(lines).toMatch(/stream-json|--json|format=json/)
    expect(lines).not.toMatch(/Bearer|(?<![\w-])[\w-]{43}(?![\w-])/)
    expect((await running).exitCode).toBe(0)
    await expect.poll(left).toEqual([])
  })

  test.skipIf(onWindows)('Ctrl-C reports the call in flight as possibly run, and leaves nothing running', async () => {
    const { running, left } = await midCall(`--via ${via}`, 600_000)
    process.kill(running.pid, 'SIGINT')
    const { stdout, exitCode } = await running
    expect(JSON.parse(stdout)).toMatchObject({ success: false, calls: [{ args: { ms: 600_000 }, status: 'unknown' }] })
    expect(exitCode).toBe(130)
    await expect.poll(left).toEqual([])
  })

  test('SIGKILL leaves nothing running', async () => {
    const { running, left } = await midCall(`--via ${via}`, 600_000)
    process.kill(running.pid, 'SIGKILL')
    await expect.poll(left).toEqual([])
  })
})

test.runIf(BACKENDS.includes('gemini'))('a call in flight when Gemini dies forbids the fallback', async () => {
  const { running, tree, mocks } = await midCall('', 600_000)
  process.kill(tree.find(({ commandLine }) => commandLine.includes('stream-json')).pid, 'SIGKILL')
  const { stdout, exitCode } = await running
  const report = JSON.parse(stdout)
  expect(report).toMatchObject({ tool: 'slow', success: false, via: 'gemini', calls: [{ status: 'unknown' }] })
  expect(report.error).toContain('may or may not have run')
  expect({ exitCode, claude: mocks.claude.requests }).toEqual({ exitCode: 4, claude: [] })
})

// The others may need this long to start on a busy machine. Copilot CLI and opencode have the same clock as Codex.
test.each(BACKENDS.filter((via) => ['claude', 'codex'].includes(via)))(
  'a call in flight at the time limit of %s counts as possibly run',
  async (via) => {
    const { running } = await midCall(`--via ${via} --timeout 15`, 600_000)
    const { stdout, exitCode } = await running
    expect(JSON.parse(stdout)).toMatchObject({ success: false, via, calls: [{ status: 'unknown' }] })
    expect(exitCode).toBe(4)
  },
)
