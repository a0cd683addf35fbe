import { expect, test } from 'vitest'
import { sessionLoss } from '../../src/remote/session-loss.js'

const lossFor = (status, text) => sessionLoss({ status, text, answer: undefined, hasSession: true })

test.each([
  'Bad Request: No valid session ID provided',
  'Bad Request: Mcp-Session-Id header is required',
  'Bad Request: Server not initialized',
  'Bad Request: Unsupported protocol version',
  'Invalid or missing session ID',
  'No transport found for sessionId',
  'Could not find session',
  '{"error":"Session not found"}',
  'Not Found: Session has been terminated',
  'Your session has expired',
])('a 400 with "%s" proves that the request did not run', (text) => {
  expect(lossFor(400, text)).toBe('certain')
})

test.each(['The checkout session has expired', 'session_name is too long', '<script>sessionStorage.clear()'])(
  'a 400 with "%s" does not',
  (text) => {
    expect(lossFor(400, text)).toBe('likely')
  },
)

test.each(['database not initialized', "KeyError: 'session_id'", 'session timed out'])(
  'a 500 with "%s" costs no session',
  (text) => {
    expect(lossFor(500, text)).toBeUndefined()
  },
)
