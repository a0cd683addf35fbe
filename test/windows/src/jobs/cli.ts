import assert from 'node:assert/strict'
import { hash } from 'node:crypto'
import { readdirSync, readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { test } from 'node:test'
import { lowerDrive, runningOf, User, waitUntil } from './user.js'

test('the daemon keeps a server between commands, over a named pipe, until it is stopped', async (t) => {
  const user = new User(t)
  const stub = user.stub('a')
  user.configure({ a: user.behindBatchFile('plain', stub.entry) })
  for (const count of ['1', '2']) assert.equal((await user.sluice(['call-tool', 'a', 'count'])).stdout, count)
  await user.sluice(['daemon', 'stop'])
  assert.deepEqual(runningOf(stub), [])
})

test('once its servers have stopped, the daemon does not hold the project folder', async (t) => {
  const user = new User(t)
  const stub = user.stub('a')
  user.configure({ a: Object.assign({ idleTimeoutMs: 1 }, stub.entry) })
  assert.equal((await user.sluice(['call-tool', 'a', 'count'])).stdout, '1')
  await waitUntil('the server has stopped', () => runningOf(stub).length === 0)
  const { project } = user.sandbox
  renameSync(project, `${project}-moved`)
  renameSync(`${project}-moved`, project)
  assert.match((await user.sluice(['daemon', 'status'])).stdout, /project/)
})

test('one folder is one project, in whichever case it is spelt', async (t) => {
  const user = new User(t)
  user.sandbox.write('project/.mcp.json', { mcpServers: { a: user.stub('a').entry } })
  const count = async (cwd: string): Promise<string> => (await user.sluice(['call-tool', 'a', 'count'], { cwd })).stdout
  const { project } = user.sandbox
  assert.equal(await count(project), '')
  assert.equal((await user.sluice(['trust'], { cwd: lowerDrive(project) })).code, 0)
  assert.deepEqual([await count(project), await count(lowerDrive(project))], ['1', '2'])
})

test('a consent that version 0.1 stored under a small drive letter holds, and can be revoked', async (t) => {
  const user = new User(t)
  const path = lowerDrive(user.sandbox.write('project/.mcp.json', { mcpServers: { a: user.stub('a').entry } }))
  await user.sluice(['trust'])
  const names = readdirSync(user.sandbox.home, { recursive: true, encoding: 'utf8' })
  const file = join(user.sandbox.home, names.find((name) => /trusted.\w+\.json$/.test(name)) ?? 'no consent')
  const { digest } = JSON.parse(readFileSync(file, 'utf8'))
  rmSync(file)
  writeFileSync(
    join(dirname(file), `${hash('sha256', path).slice(0, 32)}.json`),
    JSON.stringify({ format: 1, path, digest }),
  )

  const count = ['call-tool', 'a', 'count', '--no-daemon']
  assert.equal((await user.sluice(count)).stdout, '1')
  await user.sluice(['trust', '--revoke'])
  assert.match((await user.sluice(count)).stderr, /not trusted/)
})
