import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { createInterface } from 'node:readline'
import { createSandbox, isRunning, onWindows } from '@sluice-mcp/test-kit'
import { afterAll, expect, test } from 'vitest'
import { endTrees } from '../src/index.js'

const sandbox = createSandbox()
afterAll(sandbox.remove)

const stubborn = sandbox.write(
  'stubborn.cjs',
  `process.on('SIGTERM', () => {})
  setTimeout(() => {}, 120_000)
  if (process.argv[2]) console.log(process.pid)
  else require('child_process').spawn(process.execPath, [__filename, 'leaf'], { detached: true, stdio: 'inherit' })`,
)
const owner = sandbox.write(
  'owner.mjs',
  `import { spawn } from 'node:child_process'
  import { ownTree, treeSpawnOptions } from '${new URL('../dist/index.js', import.meta.url)}'
  const child = spawn(process.execPath, [${JSON.stringify(stubborn)}], { ...treeSpawnOptions, stdio: ['ignore', 'pipe', 'ignore'] })
  const tree = ownTree(child)
  child.stdout.once('data', (leaf) => console.log(JSON.stringify([child.pid, Number(leaf)])))
  process.stdin.once('data', () => tree.end(100).then(() => process.exit()))`,
)

async function start() {
  const child = spawn(process.execPath, [owner], { env: sandbox.env })
  const pids = JSON.parse(String(await once(child.stdout, 'data')))
  expect(pids.filter(isRunning)).toHaveLength(2)
  return { child, pids }
}

test('ending a tree ends a grandchild in another session that ignores SIGTERM', async () => {
  const { child, pids } = await start()
  child.stdin.write('end')
  await once(child, 'exit')
  expect(pids.filter(isRunning)).toEqual([])
})

test('the tree ends when its owner is killed', async () => {
  const { child, pids } = await start()
  child.kill('SIGKILL')
  await expect.poll(() => pids.filter(isRunning)).toEqual([])
})

// The server starts a child through a go-between that exits, so that only the mark leads to it.
const markingOwner = sandbox.write(
  'marking-owner.mjs',
  `import { spawn } from 'node:child_process'
  import { newTreeMark, ownTree, TREE_MARK_VARIABLE, treeSpawnOptions } from '${new URL('../dist/index.js', import.meta.url)}'
  const [role] = process.argv.slice(2)
  const start = (role, env) => spawn(process.execPath, [process.argv[1], role], { ...treeSpawnOptions, env, stdio: 'inherit' })
  if (role === 'go-between') start('orphan').unref()
  else setTimeout(() => {}, 120_000)
  if (role === 'server') start('go-between').on('exit', () => console.log('server', process.pid))
  if (role === 'orphan') console.log('orphan', process.pid)
  if (role === undefined) {
    const mark = newTreeMark()
    ownTree(start('server', { ...process.env, [TREE_MARK_VARIABLE]: mark }), mark)
  }`,
)

async function startMarked() {
  const child = spawn(process.execPath, [markingOwner], { env: sandbox.env })
  const pids = { owner: child.pid }
  for await (const line of createInterface({ input: child.stdout })) {
    const [role, pid] = line.split(' ')
    pids[role] = Number(pid)
    if (pids.server && pids.orphan) return pids
  }
}

test.skipIf(onWindows)(
  "a marked orphan ends with its crashed server or its killed owner, and another tree's does not",
  async () => {
    const [first, second] = await Promise.all([startMarked(), startMarked()])
    process.kill(first.server, 'SIGKILL')
    await expect.poll(() => isRunning(first.orphan)).toBe(false)
    expect(isRunning(second.orphan)).toBe(true)
    for (const { owner } of [first, second]) process.kill(owner, 'SIGKILL')
    await expect.poll(() => isRunning(second.orphan)).toBe(false)
  },
)

test('a number that is no process id is refused', async () => {
  await expect(endTrees([Number.NaN])).rejects.toThrow('Not process ids')
})
