import { expect, test } from 'vitest'
import { JobPrivacy } from '../src/upstream/job-privacy.js'

function calledBy(hasLeft, count = 2) {
  const privacy = new JobPrivacy()
  const callers = Array.from({ length: count }, (_, client) => ({ client, shared: true, hasLeft }))
  for (const caller of callers) privacy.clients.add(caller)
  return { privacy, last: callers.at(-1) }
}

test.each([
  ['has a session', () => false, 2, false],
  ['has no session', undefined, 2, false],
  ['has left', () => true, 2, true],
  ['has left, among thousands', () => true, 3000, true],
  ['has no session, among thousands', undefined, 3000, false],
])("a 2025 server's line, after the call of another client that %s", (_, hasLeft, count, isShown) => {
  const { privacy, last } = calledBy(hasLeft, count)
  expect(privacy.mayReadLog(last, '2025')).toBe(isShown)
})

test.each([1, 2, 1001])(
  'a server that logs and asks between calls reaches a client only if it is the one of %i',
  (count) => {
    const { privacy, last } = calledBy(() => true, count)
    expect([privacy.mayReadLog(last, '2025'), privacy.mayBeAsked(last)]).toEqual([true, true])
    privacy.heardBetweenCalls('log')
    privacy.heardBetweenCalls('question')
    expect([privacy.mayReadLog(last, '2025'), privacy.mayBeAsked(last)]).toEqual([count === 1, count === 1])
  },
)
