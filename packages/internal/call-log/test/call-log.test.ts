import { appendFileSync, mkdirSync, readdirSync, rmSync, statSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { createSandbox } from '@sluice-mcp/test-kit'
import fc from 'fast-check'
import { expect, onTestFinished, test } from 'vitest'
import { fromLine, toLine } from '../src/entry.js'
import { LogReader, LogWriter, Tally } from '../src/index.js'

const entry = (more) => ({
  time: new Date().toISOString(),
  kind: 'call',
  via: 'wrap',
  project: '/p',
  ms: 1,
  outcome: 'ok',
  ...more,
})

function setUp(limits) {
  const { root, remove } = createSandbox()
  const writer = new LogWriter(root, limits)
  onTestFinished(() => {
    writer.close()
    remove()
  })
  const folder = join(root, 'log')
  return { root, folder, writer, paths: () => readdirSync(folder).map((name) => join(folder, name)) }
}

async function readAll(reader) {
  const all = []
  for await (const entries of reader.read()) all.push(...entries)
  return all
}

test('an entry is read whole, whatever it says and wherever the line before it was cut', () => {
  const words = fc.oneof(fc.string({ unit: 'binary' }), fc.constant(toLine(entry({ tool: 'forged' }))))
  fc.assert(
    fc.property(words, fc.nat(), (text, cut) => {
      const whole = entry({ tool: text, args: text })
      const line = toLine(whole)
      expect(line.split('\n')).toHaveLength(2)
      expect(fromLine(line.slice(0, cut % line.length) + line.slice(0, -1))).toEqual(whole)
    }),
    { seed: 1 },
  )
})

test('a reader goes on where it stopped, and waits for the end of a line', async () => {
  const { root, writer, paths } = setUp()
  const reader = new LogReader(root)
  writer.append([entry({ tool: 'first' })])
  const line = Buffer.from(toLine(entry({ tool: 'ü'.repeat(100_000) })))
  appendFileSync(paths()[0], line.subarray(0, 70_001))
  expect(await readAll(reader)).toMatchObject([{ tool: 'first' }])
  appendFileSync(paths()[0], Buffer.concat([line.subarray(70_001), Buffer.from('{"v":2,"new":1}\n')]))
  expect(await readAll(reader)).toMatchObject([{ tool: 'ü'.repeat(100_000) }])
  expect(reader.unreadable).toBe(1)
})

test('the log keeps to its size and age, and loses its oldest lines first', async () => {
  const { root, folder, writer, paths } = setUp({ fileBytes: 1000, totalBytes: 5000, days: 90 })
  mkdirSync(folder)
  writeFileSync(join(folder, '2020-01-01.1.jsonl'), toLine(entry({ ms: -1 })))
  writer.append([entry({ ms: 0 })])
  expect(paths()).toHaveLength(1)
  for (let ms = 1; ms < 200; ms++) writer.append([entry({ ms })])
  expect(paths().reduce((sum, path) => sum + statSync(path).size, 0)).toBeLessThanOrEqual(5200)
  const kept = (await readAll(new LogReader(root))).map(({ ms }) => ms)
  expect(kept.length).toBeGreaterThan(25)
  expect(kept).toEqual(kept.map((_, at) => 200 - kept.length + at))
})

test('a writer goes on after the user has removed the log', async () => {
  const { root, folder, writer } = setUp()
  writer.append([entry({ tool: 'before' })])
  rmSync(folder, { recursive: true })
  writer.append([entry({ tool: 'after' })])
  expect(await readAll(new LogReader(root))).toMatchObject([{ tool: 'after' }])
})

test('a read counts against its call, unless the client alone would have needed one too', async () => {
  const { root, writer } = setUp()
  const call = (server, more) => entry({ server, tool: 't', storedId: server, ...more })
  const read = (storedId) => entry({ kind: 'read', storedId, tokens: { whole: 900, alone: 0, shown: 900 } })
  writer.append([
    call('whole', { tokens: { whole: 1000, alone: 1000, shown: 200 } }),
    call('filed', { tokens: { whole: 90_000, alone: 500, shown: 200 }, fileAlone: true }),
    ...['whole', 'filed', 'unknown'].map(read),
  ])
  const tally = new Tally()
  for (const logged of await readAll(new LogReader(root))) tally.add(logged)
  expect(tally.servers).toMatchObject([
    { server: 'whole', reads: 1, saved: -100 },
    { server: 'filed', reads: 1, saved: 300 },
  ])
  expect(tally.total).toMatchObject({ calls: 2, reads: 3, saved: 200 })
})

test("a shell's calls save nothing, and a misspelt name gets no row", () => {
  const tally = new Tally()
  tally.add(entry({ via: 'cli', server: 'a', tool: 't', tokens: { whole: 900_000, alone: 900_000, shown: 200 } }))
  tally.add(entry({ server: 'a', tool: 'typo', outcome: 'refused', code: 'UNKNOWN_TOOL' }))
  expect(tally.servers).toMatchObject([{ calls: 2, failures: 1, saved: 0, tools: [{ tool: 't' }] }])
})

test("a shell's read of a client's preview counts against the saving", async () => {
  const { root, remove } = createSandbox()
  onTestFinished(remove)
  const writer = new LogWriter(root)
  writer.append([
    entry({ storedId: 'r1', tokens: { whole: 9000, alone: 9000, shown: 200 } }),
    entry({ kind: 'read', via: 'cli', storedId: 'r1', tokens: { whole: 8000, alone: 0, shown: 8000 } }),
  ])
  writer.close()
  const tally = new Tally()
  for await (const entries of new LogReader(root).read()) for (const read of entries) tally.add(read)
  expect(tally.total.saved).toBe(800)
})
