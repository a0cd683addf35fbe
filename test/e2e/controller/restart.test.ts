import { existsSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { createRepository, isRunning, onWindows, processTree, script } from '@sluice-mcp/test-kit'
import { expect, test } from 'vitest'
import { bash, endless, hostsIn, rig, write } from './rig.js'

test('three worktree sessions edit, ask, survive a restart of the controller, and are reviewed by their diffs', async () => {
  const first = await rig(['--keep-running'])
  const { sandbox, connect } = first
  const { git, commit } = createRepository(sandbox, { 'app.txt': 'start\n' })
  git('clone', '--bare', '.', '../origin.git')
  git('remote', 'add', 'origin', '../origin.git')
  git('fetch')
  git('remote', 'set-head', 'origin', 'main')
  git('switch', '--create', 'feature')
  commit({ 'feature.txt': 'not pushed\n' })

  const names = ['api', 'docs', 'tests']
  const pathOf = (name: string) => join(sandbox.project, '.claude/worktrees', name)
  const sessions = await Promise.all(
    names.map((name) => {
      const steps = [
        write(join(pathOf(name), `${name}.txt`), `${name}\n`),
        bash(`node -e 'fs.appendFileSync("app.txt", "${name}\\n")'`),
      ]
      return first.spawn({
        worktree: name,
        allowedTools: ['Write'],
        prompt: script(...steps, { text: `Did ${name}.` }),
      })
    }),
  )
  expect(sessions).toMatchObject(
    names.map((name) => ({ worktree: { path: pathOf(name), branch: `worktree-${name}` } })),
  )
  for (const session of sessions) expect(await first.wait(session)).toMatchObject({ status: 'waiting' })

  for (const { pid } of processTree(first.pid)) process.kill(pid, 'SIGKILL')
  const { call, wait, respond } = await connect(['--keep-running'])
  expect((await call('claude_list_processes')).processes.map(({ name }) => name).sort()).toEqual(names)
  for (const [index, session] of sessions.entries()) {
    const name = names[index]
    const { processId } = session
    expect((await respond(session, await wait(session))).results).toMatchObject([{ text: `Did ${name}.` }])
    expect(await call('claude_get_changes', { processId })).toMatchObject({
      branch: `worktree-${name}`,
      base: git('rev-parse', 'feature'),
      files: expect.arrayContaining([
        { path: 'app.txt', status: 'modified', added: 1, removed: 0 },
        { path: `${name}.txt`, status: 'added', added: 1, removed: 0 },
      ]),
      fileCount: 2,
    })
    const { diff } = await call('claude_get_changes', { processId, paths: ['app.txt'] })
    expect(diff.split('@@').at(-1)).toBe(`\n start\n+${name}\n`)
  }
  expect(readFileSync(join(sandbox.project, 'app.txt'), 'utf8')).toBe('start\n')
})

test('with --keep-running a one-shot finishes while no client is there, and then nothing is left running', async () => {
  const flags = ['--keep-running', '--keep-idle=1', '--keep-exited=0', '--allow-commands']
  const { call, spawn, client, connect, sandbox } = await rig(flags)
  const job = bash('touch began; until [ -e go ]; do sleep 0.1; done')
  call('claude_run_oneshot', { prompt: script(job, { text: 'Migrated.' }), allowedTools: ['Bash'] }).catch(() => {})
  await expect.poll(() => existsSync(join(sandbox.project, 'began'))).toBe(true)
  const idle = await spawn()
  const [oneshot] = (await call('claude_list_processes')).processes
  const host = hostsIn(sandbox)[0]
  if (!onWindows) expect(statSync(host.path).mode & 0o777).toBe(0o600)
  await client.close()
  sandbox.write('project/go', '')
  await expect.poll(() => [oneshot.pid, idle.pid].filter(isRunning)).toEqual([])

  const next = await connect(flags)
  expect(await next.wait(oneshot)).toMatchObject({ status: 'exited', results: [{ text: 'Migrated.' }] })
  await expect.poll(() => isRunning(host.pid)).toBe(false)
})

test('--keep-running holds for a controller that sluice init has wrapped', async () => {
  const { connect } = await rig()
  const first = await connect(['--keep-running'], { isWrapped: true })
  const session = await first.spawn({ prompt: script(bash('touch x')) })
  await first.wait(session)
  await first.client.close()
  const next = await connect(['--keep-running'], { isWrapped: true })
  expect(await next.wait(session)).toMatchObject({ status: 'waiting' })
})

test('a controller that allows less cannot steer the sessions of one that allows more', async () => {
  const { spawn, wait, connect } = await rig(['--keep-running', '--allow-commands'])
  const session = await spawn({ allowedTools: ['Bash'], prompt: 'hi' })
  await wait(session)
  const strict = await connect(['--keep-running'])
  expect(await strict.send(session, 'hi')).toMatchObject({ code: 'UNKNOWN_PROCESS', status: 'elsewhere' })
})

test('a host of another version makes way if it holds nothing, and otherwise says so', async () => {
  const { call, spawn, sandbox } = await rig(['--keep-running'])
  function outdateHost(): number {
    const [{ path, pid }] = hostsIn(sandbox)
    writeFileSync(path, JSON.stringify({ ...JSON.parse(readFileSync(path, 'utf8')), version: '0.0.1' }))
    return pid
  }
  await call('claude_list_processes')
  const emptyHost = outdateHost()
  expect(await spawn()).not.toHaveProperty('hostNote')
  expect(outdateHost()).not.toBe(emptyHost)
  expect(await call('claude_list_processes')).toMatchObject({ processes: [{}], hostNote: expect.any(String) })
})

test.skipIf(onWindows)('sessions are found again after the temporary folder was emptied', async () => {
  const { spawn, wait, sandbox } = await rig(['--keep-running'])
  const session = await spawn({ prompt: script(bash('touch x')) })
  await wait(session)
  const socket = () => JSON.parse(readFileSync(hostsIn(sandbox)[0].path, 'utf8')).socket
  rmSync(dirname(socket()), { recursive: true })
  await expect.poll(() => existsSync(socket())).toBe(true)
  expect(await wait(session)).toMatchObject({ status: 'waiting' })
})

test('a host that is killed takes its sessions along, and the next call starts another', async () => {
  const { spawn, wait, sandbox } = await rig(['--keep-running'])
  const session = await spawn({ prompt: script(bash('touch x')) })
  await wait(session)
  process.kill(hostsIn(sandbox)[0].pid, 'SIGKILL')
  await expect.poll(() => isRunning(session.pid)).toBe(false)
  expect(await wait(session)).toMatchObject({ status: 'exited', turnCut: true })
})

test.each(['close', 'SIGKILL'])(
  'without --keep-running, after %s a known id says that its turn was cut',
  async (ending) => {
    const { call, spawn, wait, client, pid, connect } = await rig()
    const [finished, cut] = [await spawn({ prompt: 'hi' }), await spawn({ name: 'Migration', prompt: script(endless) })]
    await wait(finished)
    await expect.poll(() => call('claude_get_output', { processId: cut.processId })).toHaveProperty('partial')
    const next = await connect()
    const listed = async () => (await next.call('claude_list_transcripts')).transcripts
    await expect.poll(listed).toHaveLength(2)
    expect((await listed()).filter(({ turnCut }) => turnCut)).toEqual([])
    if (ending === 'close') await client.close()
    else process.kill(pid, ending)
    await expect.poll(() => [cut.pid, finished.pid].filter(isRunning)).toEqual([])

    const { sessionId } = cut
    expect(await next.send(cut, 'hi')).toMatchObject({
      turnCut: true,
      sessionId,
      error: expect.stringContaining('claude_resume_session'),
    })
    expect(await next.wait(finished)).not.toHaveProperty('turnCut')
    expect((await listed()).filter(({ turnCut }) => turnCut)).toMatchObject([{ sessionId, title: 'Migration' }])
    const resumed = await next.call('claude_resume_session', { sessionId, prompt: script({ text: 'Done.' }) })
    expect(await next.wait(resumed)).toMatchObject({ name: 'Migration', results: [{ text: 'Done.' }] })
    await next.call('claude_kill_process', { processId: resumed.processId })
    expect((await listed()).filter(({ turnCut }) => turnCut)).toEqual([])
  },
)
