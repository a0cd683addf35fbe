import assert from 'node:assert/strict'
import { existsSync, mkdirSync, readdirSync, readFileSync, renameSync } from 'node:fs'
import { join } from 'node:path'
import { test } from 'node:test'
import { pathToFileURL } from 'node:url'
import { addProgram, bins, isRunning, type WireClient } from '@sluice-mcp/test-kit'
import { built, call, User, waitUntil } from './user.js'

const ODD_TEXT = 'say "hi" & echo %PATH% | Grüße 日本'

const ask = async (client: WireClient, tool: string, args?: object) =>
  JSON.parse(await call(client, `claude_${tool}`, args))

function startController(user: User, flags: string[] = [], cwd?: string): Promise<WireClient> {
  addProgram(user.sandbox, 'claude', `import(${JSON.stringify(pathToFileURL(built('stand-in-claude')))})`)
  user.sandbox.write('project/claude.cmd', '@exit 1\r\n')
  return user.connect({ command: process.execPath, args: [bins.controller, ...flags] }, cwd)
}

async function startSession(client: WireClient, cwd: string) {
  const { processId, pid } = await ask(client, 'spawn_session', { prompt: ODD_TEXT, name: ODD_TEXT, cwd })
  const { processes } = await ask(client, 'wait', { processIds: [processId] })
  const { prompt, args, commandPid } = JSON.parse(processes[0].results[0].text)
  return { processId, prompt, args, pids: [pid, commandPid] as number[] }
}

test("a session starts through npm's shim with its text whole, may save, and ends with its commands", async (t) => {
  const user = new User(t)
  const client = await startController(user)
  const { processId, prompt, args, pids } = await startSession(client, user.sandbox.project)
  assert.equal(prompt, ODD_TEXT)
  assert.ok(
    args.some((arg: string) => arg.endsWith(ODD_TEXT)),
    args,
  )
  await ask(client, 'kill_process', { processId })
  assert.deepEqual(pids.filter(isRunning), [])
  assert.ok(existsSync(user.pathOf('project/saved')))
})

test('a killed controller leaves nothing running', async (t) => {
  const user = new User(t)
  const client = await startController(user)
  const { pids } = await startSession(client, user.sandbox.project)
  assert.equal(pids.filter(isRunning).length, 2)
  client.child.kill()
  await waitUntil('the session and its command have ended', () => !pids.some(isRunning))
})

test("with --keep-running a session outlives its controller, and the host does not hold the controller's folder", async (t) => {
  const user = new User(t)
  const { home, project } = user.sandbox
  const firstFolder = user.pathOf('first')
  mkdirSync(firstFolder)
  const first = await startController(user, ['--keep-running'], firstFolder)
  const { processId, pids } = await startSession(first, project)
  const record = readdirSync(home, { recursive: true, encoding: 'utf8' }).find((name) => /hosts.\w+\.json$/.test(name))
  const host = JSON.parse(readFileSync(join(home, record ?? 'no record'), 'utf8'))
  try {
    first.child.kill()
    await first.exited
    renameSync(firstFolder, user.pathOf('moved'))
    const { processes } = await ask(await startController(user, ['--keep-running']), 'list_processes')
    assert.deepEqual([processes[0].processId, processes[0].status], [processId, 'idle'])
  } finally {
    process.kill(host.pid)
    await waitUntil('the session has ended with its host', () => !pids.some(isRunning))
  }
})

test("another program's session is listed only while its id has the same process", async (t) => {
  const user = new User(t)
  const client = await startController(user)
  const liveIds = async (startedAt: number): Promise<unknown[]> => {
    const { pid } = client.child
    user.sandbox.write(`home/.claude/sessions/${pid}.json`, {
      pid,
      sessionId: crypto.randomUUID(),
      cwd: 'C:\\',
      startedAt,
    })
    return (await ask(client, 'list_sessions')).live.map((session: { pid: number }) => session.pid)
  }
  assert.deepEqual(await liveIds(Date.now()), [client.child.pid])
  assert.deepEqual(await liveIds(Date.now() - 3_600_000), [])
})
