import assert from 'node:assert/strict'
import { readdirSync, renameSync } from 'node:fs'
import { join } from 'node:path'
import { test } from 'node:test'
import { wrapped } from '@sluice-mcp/test-kit'
import { call, lowerDrive, User } from './user.js'

test('two gateways write one log, in which a project is found however its drive is spelt', async (t) => {
  const user = new User(t)
  const { project } = user.sandbox
  const entry = wrapped(user.stub('a').entry)
  const clients = [await user.connect(entry, project), await user.connect(entry, lowerDrive(project))]
  for (const client of clients) assert.equal(await call(client, 'count'), '1')
  for (const client of clients) await client.close()

  const { stdout } = await user.sluice(['log', '--json', '--project', '.'])
  const tools = stdout.split('\n').map((line) => JSON.parse(line).tool)
  assert.deepEqual(tools, ['count', 'count'])
  assert.equal((await user.sluice(['stats'])).code, 0)
})

test('status lists a running gateway, and not a killed one whose id another process now has', async (t) => {
  const user = new User(t)
  const entry = wrapped(user.stub('a').entry)
  const listedIds = async (): Promise<number[]> =>
    JSON.parse((await user.sluice(['status', '--json'])).stdout).gateways.map(({ pid }: { pid: number }) => pid)
  const killed = await user.connect(entry)
  assert.deepEqual(await listedIds(), [killed.child.pid])

  const running = await user.connect(entry)
  killed.child.kill()
  await killed.exited
  const folder = user.pathOf('home/AppData/Local/sluice/Data/state/gateways')
  const leftOver = readdirSync(folder).find((name) => name.includes(`-${killed.child.pid}-`)) ?? 'none'
  renameSync(join(folder, leftOver), join(folder, leftOver.replace(/-\d+/, `-${running.child.pid}`)))
  assert.deepEqual(await listedIds(), [running.child.pid])
})
