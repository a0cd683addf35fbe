import { expect, onTestFinished, test, vi } from 'vitest'
import { UsageMeter } from '../../src/session/usage.js'
import { UsageReader } from '../../src/session/usage-reader.js'

test('with a subscription, what is spent during the pause is read once at its end', async () => {
  vi.useFakeTimers()
  onTestFinished(() => void vi.useRealTimers())
  let costUSD = 0
  const request = vi.fn(async () => ({ session: { model_usage: { m: { costUSD } } }, rate_limits_available: true }))
  const meter = new UsageMeter()
  const reader = new UsageReader({ request }, meter, () => {})
  for (costUSD of [1, 2, 3]) await reader.read()
  expect(meter.spent.costUsd).toBe(1)
  await vi.advanceTimersByTimeAsync(30_000)
  expect(meter.spent.costUsd).toBe(3)
  await vi.advanceTimersByTimeAsync(300_000)
  expect(request).toHaveBeenCalledTimes(2)
})
