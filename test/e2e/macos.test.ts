import { existsSync, readdirSync } from 'node:fs'
import { join } from 'node:path'
import { asMacos, bins, isRunning, textOf, WireClient } from '@sluice-mcp/test-kit'
import { describe, expect, onTestFinished, test } from 'vitest'
import { setUp } from './cli/harness.js'

describe.runIf(process.platform === 'linux')("macOS's branches, forced on Linux", () => {
  async function startGateway(system, spec) {
    const { sandbox, onlyStub } = setUp()
    const stub = onlyStub(spec)
    const options = { env: sandbox.env, cwd: sandbox.project }
    const client = new WireClient(process.execPath, [...asMacos(system), bins.gateway], options)
    onTestFinished(() => client.close())
    await client.initialize()
    const call = async (tool, args) => textOf(await client.call('call_tool', { tool: `a/${tool}`, args }))
    expect(await call('echo', { message: 'hi' })).toBe('hi')
    const running = () => [...stub.log('start'), ...stub.log('grandchild')].filter(({ pid }) => isRunning(pid))
    return { client, call, stub, running }
  }

  describe.each([
    { where: 'with ps', sandboxed: false, grandchild: 'detached' },
    { where: 'in a sandbox that refuses ps', sandboxed: true, grandchild: 'attached' },
  ])('$where', ({ sandboxed, grandchild }) => {
    test('a server may save, and then its tree ends', async () => {
      const { client, stub, running } = await startGateway({ sandboxed }, { stubborn: true, saveMs: 1, grandchild })
      await client.close()
      expect([await client.exited, running()]).toEqual([0, []])
      expect(stub.log('saved')).not.toEqual([])
    })

    test('a killed gateway leaves nothing running', async () => {
      const { client, running } = await startGateway({ sandboxed }, { stubborn: true, grandchild })
      client.child.kill('SIGKILL')
      await expect.poll(running).toEqual([])
    })

    test('what a crashed server leaves behind ends, and the gateway goes on', async () => {
      const { call, running } = await startGateway({ sandboxed }, { grandchild })
      await call('crash', {})
      await expect.poll(running).toEqual([])
      expect(await call('echo', { message: 'again' })).toContain('again')
    })
  })

  test('the CLI and its daemon work in a sandbox, and keep their files under Library', async () => {
    const { sandbox, run, onlyStub } = setUp()
    const stub = onlyStub()
    const sluice = (line) => run(process.execPath, [...asMacos({ sandboxed: true }), bins.cli, ...line.split(' ')])
    onTestFinished(() => sluice('daemon stop --all'))
    expect(await sluice('call-tool a count --no-daemon')).toMatchObject({ stdout: '1', exitCode: 0 })
    await sluice('call-tool a count')
    expect((await sluice('call-tool a count')).stdout).toBe('2')
    await sluice('daemon stop')
    expect(stub.log('start').filter(({ pid }) => isRunning(pid))).toEqual([])
    expect(existsSync(join(sandbox.home, 'Library/Caches/sluice'))).toBe(true)
    expect(readdirSync(sandbox.home).sort()).toEqual(['.claude', 'Library'])
  })
})
