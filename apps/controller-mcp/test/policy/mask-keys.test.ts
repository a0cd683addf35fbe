import { expect, test } from 'vitest'
import { maskKeys } from '../../src/policy/mask-keys.js'

test.each([
  ['a: http://me:p@ss@host/mcp?key=1&b=2 (HTTP) - ✔', 'a: http://***@host/mcp?*** (HTTP) - ✔'],
  ['  URL: https://host/s/a1b2c3d4e5f6a7b8c9d0e1f2a3/mcp', '  URL: https://host/s/***/mcp'],
  ['b: run --api-key one --token=two -e DB_PASSWORD=three', 'b: run --api-key *** --token=*** -e DB_PASSWORD=***'],
  ['  Args: --header Authorization: Bearer one', '  Args: --header Authorization: Bearer ***'],
  ['  Headers:\n    X-Id: one\n  Type: http', '  Headers:\n    X-Id: ***\n  Type: http'],
  ['  Environment:\n    A=one\n\ntwo\n    B=3\n\nTo remove it', '  Environment:\n    A=***\n    B=***\nTo remove it'],
])('keys are hidden in %j', (output, masked) => expect(maskKeys(output)).toBe(masked))

test('an entry without keys is shown as it is', () => {
  const output = 'files-of-the-2025-annual-report: npx -y @modelcontextprotocol/server-filesystem /srv --no-auth - ✔'
  expect(maskKeys(output)).toBe(output)
})
