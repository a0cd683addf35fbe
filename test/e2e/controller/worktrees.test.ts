import { existsSync } from 'node:fs'
import { join } from 'node:path'
import { createRepository, script } from '@sluice-mcp/test-kit'
import { expect, test } from 'vitest'
import { bash, rig, write } from './rig.js'

test('a worktree session is found by the cwd that it was given, and has its worktree to itself', async () => {
  const { call, spawn, wait, connect, sandbox } = await rig()
  createRepository(sandbox, { 'sub/a.txt': '' })
  const [session, twin] = await Promise.all([1, 2].map(() => spawn({ cwd: 'sub', worktree: 'fix', prompt: 'walrus' })))
  expect(twin).toMatchObject({ code: 'SESSION_LIVE' })
  await wait(session)
  const { sessionId } = session
  for (const cwd of ['sub', '.']) {
    expect(await call('claude_list_sessions', { cwd })).toMatchObject({
      live: [{ name: 'fix' }],
      transcripts: [{ sessionId, title: 'fix' }],
    })
    expect(await call('claude_search_transcripts', { cwd, query: 'walrus' })).toMatchObject({ hits: [{ sessionId }] })
  }
  expect(await (await connect()).spawn({ worktree: 'fix' })).toMatchObject({ code: 'SESSION_LIVE' })
  expect(await call('claude_fork_session', { sessionId })).toMatchObject({ code: 'SESSION_LIVE' })
  const fork = await call('claude_fork_session', { sessionId, worktree: 'other', prompt: 'hi' })
  expect(await wait(fork)).toMatchObject({ status: 'idle', worktree: { branch: 'worktree-other' } })

  await call('claude_kill_process', { processId: session.processId })
  const resumed = await call('claude_resume_session', { sessionId, cwd: '.' })
  expect(resumed).toMatchObject({ worktree: session.worktree })
  expect(await spawn({ worktree: 'fix' })).toMatchObject({ code: 'SESSION_LIVE' })

  const fenced = await connect([`--allow-folder=${join(sandbox.project, 'sub')}`])
  expect(await fenced.spawn({ cwd: 'sub', worktree: 'out' })).toMatchObject({ code: 'NOT_ALLOWED' })
  expect(await fenced.call('claude_get_changes', { processId: session.processId })).toMatchObject({
    code: 'UNKNOWN_PROCESS',
  })
})

test('a worktree is removed only after its session, and with unmerged work only when confirmed', async () => {
  const { call, spawn, wait, client, connect, sandbox } = await rig()
  const { git } = createRepository(sandbox)
  const path = join(sandbox.project, '.claude/worktrees/fix')
  const session = await spawn({
    worktree: 'fix',
    allowedTools: ['Edit'],
    prompt: script(write(join(path, 'a.txt'), 'a')),
  })
  const { processId } = session
  await wait(session)
  expect(await call('claude_remove_worktree', { processId, confirm: true })).toMatchObject({ code: 'SESSION_LIVE' })
  await client.close()

  const next = await connect()
  expect(await next.call('claude_get_changes', { processId })).toMatchObject({ files: [{ path: 'a.txt' }] })
  expect(await next.call('claude_remove_worktree', { processId })).toMatchObject({
    removed: false,
    uncommittedFiles: 1,
  })
  expect(existsSync(join(path, 'a.txt'))).toBe(true)
  expect(await next.call('claude_remove_worktree', { processId, confirm: true })).toMatchObject({ removed: true })
  expect([existsSync(path), git('branch', '--list')]).toEqual([false, '* main'])
  const { sessionId } = session
  expect((await next.call('claude_get_changes', { processId })).error).toContain('has been removed')
  expect((await next.call('claude_resume_session', { sessionId })).error).toContain('Give another as cwd')
  const resumed = await next.call('claude_resume_session', { sessionId, cwd: '.', prompt: 'hi' })
  expect(await next.wait(resumed)).toMatchObject({ results: [{ outcome: 'success' }] })
})

test("a session's own commits count as its changes, earlier edits do not, and a long diff comes in pages", async () => {
  const { call, sandbox } = await rig(['--allow-commands'])
  const { git } = createRepository(sandbox)
  const base = git('rev-parse', 'HEAD')
  sandbox.write('project/draft.txt', "The user's own.")
  const prompt = script(bash('seq 20000 > numbers.txt && git add . && git commit -m Count'))
  const { processId } = await call('claude_run_oneshot', { prompt, allowedTools: ['Bash'] })
  expect(await call('claude_get_changes', { processId })).toMatchObject({ files: [{ added: 20_000 }] })
  const pages: string[] = []
  for (let page = { more: true }; page.more; pages.push(page.diff)) {
    page = await call('claude_get_changes', { processId, paths: ['numbers.txt'], cursor: page.cursor })
    expect(JSON.stringify(page).length).toBeLessThan(45_000)
  }
  expect(pages.join('')).toBe(`${git('diff', base, '--', 'numbers.txt')}\n`)
})

test('a worktree that the model enters is read and removed like any other', async () => {
  const { call, sandbox } = await rig(['--allow-commands'])
  createRepository(sandbox)
  const folder = join(sandbox.project, '.claude/worktrees/own')
  const prompt = script({ tool: 'EnterWorktree', input: { name: 'own' } }, bash('echo a > a.txt'))
  const { processId } = await call('claude_run_oneshot', { prompt, allowedTools: ['Bash', 'EnterWorktree'] })
  expect(await call('claude_get_changes', { processId })).toMatchObject({ folder, files: [{ path: 'a.txt' }] })
  expect(await call('claude_remove_worktree', { processId, confirm: true })).toMatchObject({ removed: true })
})

test('the commits of a repository that was made after the start are counted', async () => {
  const { call, spawn, sandbox } = await rig()
  const { processId } = await spawn()
  createRepository(sandbox, { 'a.txt': 'a' })
  expect(await call('claude_get_changes', { processId })).toMatchObject({ files: [{ path: 'a.txt', status: 'added' }] })
})
