import { expect, test } from 'vitest'
import { Cancellation, toAbortSignal } from '../src/index.js'

test('each listener that is still there hears of it once', () => {
  const [signal, heard] = [new Cancellation(), []]
  const [leaving, gone, staying] = ['leaving', 'gone', 'staying'].map((name) => () => {
    heard.push(name)
    signal.removeEventListener('abort', leaving)
  })
  for (const listener of [leaving, gone, staying]) signal.addEventListener('abort', listener)
  signal.removeEventListener('abort', gone)
  signal.abort()
  signal.abort()
  expect(heard).toEqual(['leaving', 'staying'])
})

test('a real signal follows it, whether it is made before or after', () => {
  const signal = new Cancellation()
  const before = toAbortSignal(signal)
  expect(before.aborted).toBe(false)
  signal.abort()
  for (const real of [before, toAbortSignal(signal)]) expect(() => real.throwIfAborted()).toThrow(signal.reason)
})
