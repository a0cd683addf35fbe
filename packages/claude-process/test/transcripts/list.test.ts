import { utimesSync } from 'node:fs'
import { createSandbox, TranscriptBuilder } from '@sluice-mcp/test-kit'
import { afterAll, expect, test } from 'vitest'
import { listTranscripts } from '../../src/transcripts/list.js'
import { searchTranscripts } from '../../src/transcripts/search.js'

const sandbox = createSandbox()
const { env } = sandbox
afterAll(sandbox.remove)

let clock = 1_700_000_000
function store(cwd: string, write: (builder: TranscriptBuilder) => void): string {
  const builder = new TranscriptBuilder(cwd)
  write(builder)
  utimesSync(builder.save(sandbox), ++clock, clock)
  return builder.sessionId
}

const phrase = store('/w/one', (builder) => builder.user(`${'Filler. '.repeat(100)}Sửa lỗi đăng nhập "OAuth" hôm nay`))
const together = store('/w/one', (builder) => {
  builder.user('<command-name>/clear</command-name>')
  builder.user('nhập sai khi đăng')
  builder.note({ type: 'custom-title', customTitle: 'Old' })
  builder.note({ type: 'custom-title', customTitle: 'New' })
})
const apart = store('/w/two', (builder) => {
  builder.user('đăng')
  builder.assistant('nhập')
  builder.user('Το προσωπικό. l’utilisateur مُحَمَّد שָׁלוֹם データベースを移行します')
  builder.user(`${'Straße '.repeat(300)}Łódź`)
  builder.attachment({ type: 'skill_listing', content: 'boilerplate' })
  builder.attachment({ type: 'queued_command', prompt: 'midturn' })
})
sandbox.write('home/.claude/projects/.DS_Store', '')
const ids = (found: { sessionId: string }[]) => found.map(({ sessionId }) => sessionId)

test('a listing is newest first, with the first real prompt and the latest title', async () => {
  expect(ids(await listTranscripts({ env }))).toEqual([apart, together, phrase])
  expect(ids(await listTranscripts({ env, offset: 1, limit: 1 }))).toEqual([together])
  expect(ids(await listTranscripts({ env, below: ['/w/two'] }))).toEqual([apart])
  const [newest] = await listTranscripts({ env, cwd: '/w/one/' })
  expect(newest).toMatchObject({ preview: 'nhập sai khi đăng', title: 'New', cwd: '/w/one' })
})

test('a search ignores case and accents, and ranks a phrase above scattered words', async () => {
  const hits = await searchTranscripts('DANG nhap', { env })
  expect(ids(hits)).toEqual([phrase, together, apart])
  expect(hits[0]?.snippet).toMatch(/^….*đăng nhập "OAuth"/)
  expect(ids(await searchTranscripts('đăng nhập'.normalize('NFD'), { env, limit: 1 }))).toEqual([phrase])
})

test('letters without an accent to remove are found as people type them', async () => {
  expect(await searchTranscripts('lodz', { env })).toMatchObject([{ snippet: expect.stringMatching(/Straße Łódź$/) }])
})

test.each(['ΠΡΟΣ', "l'utilisateur", 'محمد', 'محمد؟', 'שלום', '移行？', '移行。'])(
  '%s is found as typed',
  async (query) => {
    expect(ids(await searchTranscripts(query, { env }))).toEqual([apart])
  },
)

test('a search needs every word, and looks only at what was said', async () => {
  for (const query of ['dang absent', 'boilerplate', 'parentUuid', '.*']) {
    expect(await searchTranscripts(query, { env })).toEqual([])
  }
  expect(ids(await searchTranscripts('midturn?', { env }))).toEqual([apart])
  await expect(searchTranscripts(' ', { env })).rejects.toMatchObject({ code: 'BAD_OPTION' })
})

test('a listing and a search can be kept to a span of time', async () => {
  const [since, until] = [new Date((clock - 1) * 1000), new Date(clock * 1000)]
  expect(ids(await listTranscripts({ env, since }))).toEqual([apart, together])
  expect(ids(await searchTranscripts('dang', { env, since, until }))).toEqual([together])
  await expect(listTranscripts({ env, since: new Date('soon') })).rejects.toMatchObject({ code: 'BAD_OPTION' })
})
