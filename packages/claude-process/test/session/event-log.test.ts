import fc from 'fast-check'
import { expect, test } from 'vitest'
import { digest } from '../../src/session/digest.js'
import { EventLog } from '../../src/session/event-log.js'

const addDelta = (log: EventLog, text: string): void =>
  log.append({ type: 'stream_event', event: { delta: { text } } }, [{ type: 'text_delta', text }], 200)

test('a long answer does not push earlier events out', () => {
  const log = new EventLog()
  log.append({ type: 'first' }, [], 10)
  for (let word = 0; word < 20_000; word++) addDelta(log, 'word ')
  expect(log.since()).toMatchObject({ dropped: 0, entries: [{ raw: { type: 'first' } }, {}] })
})

test('a reader that follows the cursor gets each delta once, however reads and writes alternate', () => {
  const steps = fc.array(fc.option(fc.string({ minLength: 1 }), { freq: 3 }))
  const property = fc.property(steps, (writes) => {
    const log = new EventLog()
    let [cursor, read] = [0, '']
    for (const text of [...writes, null]) {
      if (text !== null) addDelta(log, text)
      else {
        const { entries, start } = log.since(cursor)
        read += digest(entries).partial
        cursor = start + entries.length
      }
    }
    expect(read).toBe(writes.join(''))
  })
  fc.assert(property, { seed: 1 })
})

test.each([
  ['count', 10, 6000, 1000],
  ['bytes', 200_000, 100, 17],
])('the log is bounded by %s and reports what it dropped', (_, bytes, appended, dropped) => {
  const log = new EventLog()
  for (let index = 0; index < appended; index++) log.append({ index }, [], bytes)
  expect(log.since().dropped).toBe(dropped)
  expect(log.since().entries[0]?.raw).toEqual({ index: dropped })
  expect(log.since(dropped).dropped).toBe(0)
})

test('one huge event is noted, not held', () => {
  const log = new EventLog()
  log.append({ type: 'first' }, [], 10)
  log.append({ type: 'user', image: 'x' }, [], 30_000_000)
  expect(log.since().entries.map(({ raw }) => raw)).toEqual([{ type: 'first' }, { type: 'user', omittedBytes: 3e7 }])
})
