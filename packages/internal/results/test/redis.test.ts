import { createSandbox, hasRedis, startRedis } from '@sluice-mcp/test-kit'
import { describe, expect, onTestFinished, test, vi } from 'vitest'
import { openRedisStore } from '../src/index.js'

async function setUp() {
  const sandbox = createSandbox()
  const redis = await startRedis(sandbox)
  onTestFinished(async () => {
    await redis.stop()
    sandbox.remove()
  })
  for (const name of ['HOME', 'XDG_CACHE_HOME', 'LOCALAPPDATA']) vi.stubEnv(name, sandbox.home)
  const warn = vi.fn()
  const replica = () => openRedisStore(`redis://127.0.0.1:${redis.port}`, warn)
  return { redis, warn, writer: await replica(), reader: await replica() }
}

describe.skipIf(!hasRedis())('with a real Redis', () => {
  test('what one replica stores, another reads, in slices and for its owner alone', async () => {
    const { warn, writer, reader } = await setUp()
    await writer.put('me', 'text', 'añb😀\r\n')
    await writer.put('me', 'empty', '')
    expect(warn).not.toHaveBeenCalled()
    expect(await reader.slice('me', 'text', 1, 5)).toEqual({ text: 'ñb😀', total: 7 })
    expect(await reader.slice('me', 'text', 5, Number.POSITIVE_INFINITY)).toEqual({ text: '\r\n', total: 7 })
    expect(await reader.slice('me', 'empty', 0, 9)).toEqual({ text: '', total: 0 })
    expect(await reader.slice('other', 'text', 0, 9)).toBeUndefined()
  })

  test('while it is down, a new result stays with its replica, and an earlier one is not said to have expired', async () => {
    const { redis, warn, writer, reader } = await setUp()
    await writer.put('me', 'earlier', 'in Redis')
    await redis.stop()
    await writer.put('me', 'text', 'kept')
    expect(warn).toHaveBeenCalledWith(expect.stringContaining('only this replica has it'))
    expect(await writer.slice('me', 'text', 0, 9)).toEqual({ text: 'kept', total: 4 })
    await expect(reader.slice('me', 'earlier', 0, 9)).rejects.toThrow('Redis, which holds the stored results, failed')
  })
})
