import { EventEmitter } from 'node:events'
import { expect, onTestFinished, test, vi } from 'vitest'
import { afterRetention } from '../../src/sessions/lifetime.js'
import { ResultBatch } from '../../src/sessions/report.js'

const processWith = (...texts: string[]) => ({
  session: Object.assign(new EventEmitter(), { state: { status: 'exited' }, lastEventAt: Date.now() }),
  unreported: texts.map((text) => ({ text })),
})

test('results that do not fit in one answer come in the next, in order', () => {
  const large = (letter: string) => letter.repeat(1_200_000)
  const processes = [processWith(large('a'), large('b')), processWith(large('c'), 'd')]
  function answer() {
    const batch = new ResultBatch()
    const reports = processes.map((own) => batch.take(own))
    return reports.map(({ results = [], moreResults }) => [results.map(({ text }) => text[0]).join(''), moreResults])
  }
  expect(answer()).toEqual([
    ['ab', undefined],
    ['', true],
  ])
  expect(answer()).toEqual([
    ['', undefined],
    ['cd', undefined],
  ])
})

test('an ended process is kept until its result is read, or for a day', () => {
  vi.useFakeTimers()
  onTestFinished(() => void vi.useRealTimers())
  const processes = { read: processWith('a'), unread: processWith('b') }
  const forgotten: string[] = []
  for (const [name, own] of Object.entries(processes)) {
    afterRetention(own, { keepExitedMs: 300_000 }, () => forgotten.push(name))
    own.session.emit('event', { type: 'exit' })
  }
  vi.advanceTimersByTime(600_000)
  expect(forgotten).toEqual([])
  new ResultBatch().take(processes.read)
  vi.advanceTimersByTime(1000)
  expect(forgotten).toEqual(['read'])
  vi.setSystemTime(Date.now() + 24 * 3_600_000)
  vi.advanceTimersByTime(1000)
  expect(forgotten).toEqual(['read', 'unread'])
})
