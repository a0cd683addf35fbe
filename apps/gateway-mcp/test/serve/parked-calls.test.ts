import { afterEach, beforeEach, expect, test, vi } from 'vitest'
import { ParkedCalls } from '../../src/serve/parked-calls.js'

beforeEach(() => void vi.useFakeTimers())
afterEach(() => void vi.useRealTimers())

/** Parks a call that asks one question, and gives the ways to see and to answer it. */
async function park(calls, context = {}) {
  const work = vi.fn((context) => context.ask({ method: 'elicitation/create' }))
  const { requestState, inputRequests } = await calls.run(work, context, {})
  const inputResponses = { [Object.keys(inputRequests)[0]]: { action: 'accept' } }
  return {
    work,
    signal: work.mock.calls[0][0].signal,
    answer: () => calls.run(work, {}, { requestState, inputResponses }),
  }
}

test('an answer resumes the call, which is not started again, and counts only once', async () => {
  const { work, answer } = await park(new ParkedCalls())
  expect(await answer()).toEqual({ action: 'accept' })
  await expect(answer()).rejects.toThrow('expired')
  expect(work).toHaveBeenCalledOnce()
})

test.each([
  [10, { shared: true }],
  [60, {}],
])('a call that waits %i minutes for its answer is cancelled, for a client that is %j', async (minutes, context) => {
  const { work, signal, answer } = await park(new ParkedCalls(), context)
  vi.advanceTimersByTime(minutes * 60_000 - 1)
  expect(signal.aborted).toBe(false)
  vi.advanceTimersByTime(1)
  expect(signal.aborted).toBe(true)
  await expect(answer()).rejects.toThrow('expired')
  expect(work).toHaveBeenCalledOnce()
})

test('past a thousand waiting calls, the oldest is cancelled', async () => {
  const calls = new ParkedCalls()
  const parked = []
  while (parked.length < 1001) parked.push(await park(calls))
  expect(parked.flatMap(({ signal }, at) => (signal.aborted ? at : []))).toEqual([0])
})
