import assert from 'node:assert/strict'
import { test } from 'node:test'
import { wrapped } from '@sluice-mcp/test-kit'
import { call, oneEntry, runningOf, User, waitUntil } from './user.js'

test('servers get time to save', async (t) => {
  const user = new User(t)
  const [direct, batch] = [user.stub('a', { saveMs: 400 }), user.stub('b', { saveMs: 400 })]
  user.configure({ a: direct.entry, b: user.behindBatchFile('plain', batch.entry) })
  const client = await user.connect(oneEntry)
  for (const tool of ['a/count', 'b/count']) assert.equal(await call(client, 'call_tool', { tool }), '1')
  await client.close()
  for (const stub of [direct, batch]) assert.equal(stub.log('saved').length, stub.log('start').length)
})

test('at the end of input, a stubborn server behind cmd.exe ends with what it started', async (t) => {
  const user = new User(t)
  const stub = user.stub('a', { stubborn: true, grandchild: 'detached' })
  const client = await user.connect(wrapped(user.behindBatchFile('plain', stub.entry)))
  assert.equal(await call(client, 'count'), '1')
  assert.ok(runningOf(stub).length >= 2)
  await client.close()
  assert.deepEqual(runningOf(stub), [])
})

test('when the gateway is killed, the server behind cmd.exe saves and ends, and that of another gateway stays', async (t) => {
  const user = new User(t)
  const [stub, other] = [user.stub('a', { stubborn: true, saveMs: 400, grandchild: 'detached' }), user.stub('b')]
  const client = await user.connect(wrapped(user.behindBatchFile('plain', stub.entry)))
  const otherClient = await user.connect(wrapped(user.behindBatchFile('plain2', other.entry)))
  for (const each of [client, otherClient]) assert.equal(await call(each, 'count'), '1')
  assert.ok(runningOf(stub).length >= 2)
  client.child.kill()
  await waitUntil('the tree has ended', () => runningOf(stub).length === 0)
  assert.equal(stub.log('saved').length, stub.log('start').length)
  assert.equal(await call(otherClient, 'count'), '2')
})

test('what a crashed server leaves behind ends', async (t) => {
  const user = new User(t)
  const stub = user.stub('a', { grandchild: 'detached' })
  const client = await user.connect(wrapped(stub.entry))
  await call(client, 'crash')
  assert.notDeepEqual(stub.log('grandchild'), [])
  await waitUntil('the grandchild has ended', () => runningOf(stub).length === 0)
})
