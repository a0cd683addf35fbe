import { existsSync, mkdirSync, utimesSync } from 'node:fs'
import { join } from 'node:path'
import { script, TranscriptBuilder } from '@sluice-mcp/test-kit'
import { expect, test } from 'vitest'
import { bash, rig } from './rig.js'

interface Transcript {
  messages: { role: string; text: string }[]
  lastUuid: string
}

test('a live transcript holds mid-turn messages and what came before a compaction', async () => {
  const { call, spawn, send, say, wait, sandbox } = await rig(['--allow-commands'])
  const prompt = script(bash('touch began; until [ -e go ]; do sleep 0.1; done'), { text: 'Went.' })
  const session = await spawn({ prompt, allowedTools: ['Bash'] })
  const { sessionId } = session
  await expect.poll(() => existsSync(join(sandbox.project, 'began'))).toBe(true)
  const joined = await send(session, 'In mid-turn.')
  const raw = async () => JSON.stringify(await call('claude_get_output', { processId: session.processId, raw: true }))
  await expect.poll(raw).toContain(joined.messageId)
  sandbox.write('project/go', '')
  expect((await wait(session)).results).toMatchObject([{ messageIds: [session.messageId, joined.messageId] }])

  const before = await call<Transcript>('claude_read_transcript', { sessionId })
  expect(before.messages.map(({ text }) => text)).toEqual([prompt, '', 'In mid-turn.', 'Went.'])
  const poll = { sessionId, sinceUuid: before.lastUuid }
  expect(await call('claude_read_transcript', poll)).toEqual({ messages: [], lastUuid: before.lastUuid })

  await say(session, '/compact')
  await say(session, 'Afterwards.')
  const news = await call<Transcript>('claude_read_transcript', poll)
  expect(news.messages).toMatchObject([
    { role: 'summary' },
    { text: '/compact' },
    { text: 'Afterwards.' },
    { text: 'ok' },
  ])
  expect((await call('claude_read_transcript', { sessionId })).messages).toEqual([...before.messages, ...news.messages])
  expect((await call('claude_read_transcript', { sessionId, limit: 2 })).messages).toEqual(news.messages.slice(-2))
})

test('a huge message is cut, and hides none of the others', async () => {
  const { call, sandbox } = await rig()
  const builder = new TranscriptBuilder(sandbox.project)
  const [, huge, last] = [builder.user('first'), builder.user('ự'.repeat(2_000_000)), builder.assistant('last')]
  builder.save(sandbox)
  const page = (beforeUuid?: string) => call('claude_read_transcript', { sessionId: builder.sessionId, beforeUuid })
  expect(await page()).toMatchObject({ messages: [{ text: 'last' }], hasEarlier: true })
  expect(await page(last)).toMatchObject({ messages: [{ uuid: huge, omittedCharacters: 1_500_000 }], hasEarlier: true })
  expect(await page(huge)).toMatchObject({ messages: [{ text: 'first' }] })
})

test('projects are kept apart when their encoded names collide or are cut, in the store of CLAUDE_HOME', async () => {
  const { call, sandbox } = await rig([], { CLAUDE_HOME: '~/elsewhere' })
  const folders = ['Dự án', 'Dữ án', 'long'.repeat(55)]
  for (const cwd of folders) {
    mkdirSync(join(sandbox.project, cwd))
    await call('claude_run_oneshot', { cwd, prompt: cwd.slice(0, 8) })
  }
  for (const cwd of folders) {
    expect(await call('claude_list_transcripts', { cwd })).toMatchObject({
      transcripts: [{ preview: cwd.slice(0, 8) }],
    })
  }
  expect((await call('claude_search_transcripts', { query: 'du an' })).hits).toHaveLength(2)
  expect(existsSync(join(sandbox.home, 'elsewhere/projects'))).toBe(true)

  await call('claude_purge_project', { path: 'Dự án', confirm: true })
  expect(await call('claude_search_transcripts', { query: 'du an' })).toMatchObject({ hits: [{ preview: 'Dữ án' }] })
})

test('a purge is a dry run until confirmed, shows sub-projects, and waits for live sessions', async () => {
  const { call, spawn, wait, sandbox } = await rig()
  mkdirSync(join(sandbox.project, 'sub'))
  const session = await spawn({ cwd: 'sub', prompt: 'hi' })
  await wait(session)
  const path = sandbox.project
  const plan = await call('claude_purge_project', { path })
  expect(plan).toMatchObject({ deleted: false, output: expect.stringContaining('project-sub') })
  expect(await call('claude_purge_project', { path, confirm: true })).toMatchObject({ code: 'SESSION_LIVE' })
  await call('claude_kill_process', { processId: session.processId })
  const moved = await call('claude_resume_session', { sessionId: session.sessionId, cwd: '~' })
  expect(await call('claude_purge_project', { path, confirm: true })).toMatchObject({ code: 'SESSION_LIVE' })
  await call('claude_kill_process', { processId: moved.processId })
  expect((await call('claude_list_sessions')).transcripts).toHaveLength(1)
  expect(await call('claude_purge_project', { path, confirm: true })).toMatchObject({ deleted: true })
  expect(await call('claude_list_sessions')).toEqual({ live: [], transcripts: [] })
})

test('transcripts are filtered by local days or by times', async () => {
  const { call, sandbox } = await rig([], { TZ: 'Asia/Tokyo' })
  for (const time of ['2026-03-01T23:30', '2026-03-02T00:30', '2026-03-02T23:30']) {
    const builder = new TranscriptBuilder(sandbox.project)
    builder.user(`At ${time}`)
    utimesSync(builder.save(sandbox), new Date(), new Date(`${time}+09:00`))
  }
  const listed = async (span: object) =>
    (await call('claude_list_transcripts', span)).transcripts.map(({ preview }) => preview)
  expect(await listed({ since: '2026-03-02', until: '2026-03-02' })).toEqual([
    'At 2026-03-02T23:30',
    'At 2026-03-02T00:30',
  ])
  expect(await listed({ until: '2026-03-01T15:00Z' })).toEqual(['At 2026-03-01T23:30'])
  expect((await call('claude_search_transcripts', { query: 'at', since: '2026-03-02T12:00' })).hits).toHaveLength(1)
  expect(await call('claude_list_transcripts', { since: '3/2/2026' })).toMatchObject({ code: 'BAD_ARGUMENT' })
})
