import { expect, test } from 'vitest'
import { LogPrivacy } from '../src/upstream/log-privacy.js'

test.each([
  ['a session that has left', { hasLeft: () => true }],
  ['a namesake without a session', { clientName: 'same' }],
])('a server that logs between calls is heard by nobody who came after %s', (_, kind) => {
  const logs = new LogPrivacy()
  const [first, second] = [1, 2].map((client) => ({ client, shared: true, ...kind }))
  logs.called(first)
  logs.heardBetweenCalls()
  expect(logs.mayRead(first, '2025')).toBe(true)
  logs.called(second)
  expect(logs.mayRead(second, '2025')).toBe(false)
})
