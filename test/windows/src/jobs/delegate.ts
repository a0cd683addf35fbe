import assert from 'node:assert/strict'
import { test } from 'node:test'
import { prepareGemini, startGeminiMock } from '@sluice-mcp/test-kit'
import { runningOf, User, underWine, waitUntil } from './user.js'

/** Under Wine, `fetch` cannot connect with TCP keep-alive on. */
const NO_KEEP_ALIVE = `const { TCP } = process.binding('tcp_wrap'); TCP.prototype.setKeepAlive = () => 0`

test('the real Gemini CLI does a task through the gateway over HTTP, and nothing is left', async (t) => {
  const user = new User(t)
  const stub = user.stub('a')
  user.configure({ a: user.behindBatchFile('plain', stub.entry) })
  const functionCall = { name: 'mcp_sluice_call_tool', args: { tool: 'a/echo', args: { message: 'Grüße' } } }
  const mock = await startGeminiMock([{ parts: [{ functionCall }] }, { text: 'Done.' }])
  t.after(mock.close)
  const env = prepareGemini(user.sandbox, mock)
  if (underWine) env.NODE_OPTIONS = `--require ${JSON.stringify(user.sandbox.write('preload.cjs', NO_KEEP_ALIVE))}`

  const { stdout, stderr, code } = await user.sluice(['run', '--via', 'gemini', 'Echo a message'], { env })
  assert.equal(code, 0, stdout + stderr)
  assert.match(JSON.stringify(JSON.parse(stdout).calls), /Grüße/)
  assert.equal(stub.log('tools/call').length, 1)
  await waitUntil('the server has ended', () => runningOf(stub).length === 0)
})
