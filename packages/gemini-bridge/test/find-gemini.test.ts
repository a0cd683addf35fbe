import { chmodSync } from 'node:fs'
import { delimiter, dirname, relative } from 'node:path'
import { bins, createSandbox } from '@sluice-mcp/test-kit'
import { afterAll, expect, test } from 'vitest'
import { findGemini } from '../src/find-gemini.js'

const sandbox = createSandbox()
afterAll(sandbox.remove)
const shim = sandbox.write(process.platform === 'win32' ? 'tools/gemini.CMD' : 'tools/gemini', '')
chmodSync(shim, 0o755)
const PATH = [sandbox.project, dirname(shim)].join(delimiter)

test('the option beats GEMINI_CLI_BIN, which beats the PATH', () => {
  expect(findGemini({ env: { PATH } })).toEqual([shim])
  expect(findGemini({ env: { PATH, GEMINI_CLI_BIN: bins.gemini } })).toEqual([process.execPath, bins.gemini])
  expect(findGemini({ bin: shim, env: { GEMINI_CLI_BIN: bins.gemini } })).toEqual([shim])
})

test.each([
  ['no PATH', {}],
  ['a relative folder on the PATH', { PATH: relative('.', dirname(shim)) }],
  ['a wrong GEMINI_CLI_BIN', { PATH, GEMINI_CLI_BIN: `${shim}-missing.js` }],
])('with %s it is not installed', (_, env) => {
  expect(() => findGemini({ env })).toThrow(expect.objectContaining({ code: 'NOT_INSTALLED' }))
})
