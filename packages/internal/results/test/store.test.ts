import { hash } from 'node:crypto'
import { readdirSync, statSync, utimesSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { onWindows } from '@sluice-mcp/test-kit'
import { expect, test } from 'vitest'
import { createFileStore, type ResultStore, readResult } from '../src/index.js'
import { listFolder } from '../src/store/folder.js'
import { temporaryFolder } from './fixtures.js'

const whole = async (store: ResultStore, id: string, owner = 'me'): Promise<string | undefined> =>
  (await store.slice(owner, id, 0, Number.POSITIVE_INFINITY))?.text
const filesIn = (folder: string): string[] => readdirSync(folder).map((name) => join(folder, name))

function age(folder: string, seconds: number): void {
  for (const file of filesIn(folder)) utimesSync(file, new Date(), statSync(file).mtimeMs / 1000 - seconds)
}

test('another store on the same folder reads a text, for its owner alone', async () => {
  const folder = temporaryFolder()
  const text = `${'a'.repeat(2 ** 20 - 1)}🦀\ud800`
  await createFileStore({ folder }).put('me', 'a', text)
  const other = createFileStore({ folder })
  expect(await other.slice('me', 'a', 2 ** 20 - 2, 2 ** 21)).toEqual({ text: 'a🦀\ud800', total: text.length })
  expect(await whole(other, 'a', 'you')).toBeUndefined()
})

test.skipIf(onWindows)('the folder and its files are private', async () => {
  const folder = join(temporaryFolder(), 'results')
  await createFileStore({ folder }).put('me', 'a', 'text')
  if (!onWindows)
    expect([folder, ...filesIn(folder)].map((path) => statSync(path).mode & 0o777)).toEqual([0o700, 0o600])
})

test('an old text is not read, and the next write removes it, but no file of anyone else', async () => {
  const folder = temporaryFolder()
  writeFileSync(join(folder, 'notes.txt'), '')
  await createFileStore({ folder }).put('me', 'old', 'text')
  age(folder, 25 * 3600)
  const store = createFileStore({ folder })
  expect(await whole(store, 'old')).toBeUndefined()
  await store.put('me', 'new', 'text')
  await expect.poll(() => readdirSync(folder).sort()).toEqual([expect.stringMatching(/\.v1$/), 'notes.txt'])
})

test('texts and their labels go when they expire, although nothing is stored or read', async () => {
  const folder = temporaryFolder()
  await createFileStore({ folder, maxAgeMs: 1500 }).put('me', 'a', 'text', 'web/get')
  expect(readdirSync(folder)).toHaveLength(2)
  await expect.poll(() => readdirSync(folder)).toEqual([])
})

test('a text that the first release stored is read, and listed without an id', async () => {
  const folder = temporaryFolder()
  const id = `r${'1'.repeat(29)}`
  writeFileSync(join(folder, `${hash('sha256', JSON.stringify(['local', id]))}.v1`), 'one\ntwo', 'utf16le')
  const answer = await readResult({ id, lines: '2' }, { store: createFileStore({ folder }), owner: 'local' })
  expect(answer.content).toEqual([{ type: 'text', text: 'two' }])
  expect(await listFolder(folder)).toEqual([{ bytes: 14, storedAt: expect.any(Number) }])
})

test.each([{ maxBytes: 450 }, { maxTexts: 2 }])('the oldest texts make room under %j', async (limits) => {
  const folder = temporaryFolder()
  const store = createFileStore({ folder, ...limits })
  for (const id of ['a', 'b', 'c']) {
    await store.put('me', id, id.repeat(100))
    age(folder, 10)
  }
  expect(await Promise.all(['a', 'b', 'c'].map(async (id) => (await whole(store, id))?.[0]))).toEqual([
    undefined,
    'b',
    'c',
  ])
})

test('a text larger than the whole store can still be read', async () => {
  const store = createFileStore({ folder: temporaryFolder(), maxBytes: 10 })
  await store.put('me', 'a', 'a'.repeat(100))
  expect(await whole(store, 'a')).toHaveLength(100)
})

test('stores that write and tidy at once lose nothing within the limits', async () => {
  const folder = temporaryFolder()
  const ids = Array.from({ length: 40 }, (_, at) => `id${at}`)
  await Promise.all(ids.map((id) => createFileStore({ folder }).put('me', id, id)))
  expect(await Promise.all(ids.map((id) => whole(createFileStore({ folder }), id)))).toEqual(ids)
})

test('when the folder cannot be written, texts are kept in memory, within the limits', async () => {
  const file = join(temporaryFolder(), 'file')
  writeFileSync(file, '')
  const store = createFileStore({ folder: join(file, 'results'), maxTexts: 2 })
  for (const id of ['a', 'b', 'c']) await store.put('me', id, id)
  expect([await whole(store, 'a'), await whole(store, 'b'), await whole(store, 'c', 'you')]).toEqual([
    undefined,
    'b',
    undefined,
  ])
})
