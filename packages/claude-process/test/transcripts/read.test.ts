import { randomUUID } from 'node:crypto'
import { createSandbox, TranscriptBuilder } from '@sluice-mcp/test-kit'
import fc from 'fast-check'
import { afterAll, expect, test } from 'vitest'
import { type ReadOptions, readTranscript } from '../../src/transcripts/read.js'

const sandbox = createSandbox()
afterAll(sandbox.remove)

const begin = () => new TranscriptBuilder(sandbox.project)
function read(builder: TranscriptBuilder, options: ReadOptions = {}) {
  builder.save(sandbox)
  return readTranscript(builder.sessionId, { ...options, env: sandbox.env })
}
const texts = async (...args: Parameters<typeof read>) => (await read(...args)).messages.map(({ text }) => text)
const bash = (command: string) => ({ type: 'tool_use', id: command, name: 'Bash', input: { command } })

test('only the active branch is read, and a cursor on another says so', async () => {
  const builder = begin()
  const root = builder.user('root')
  const abandoned = builder.assistant('first try')
  builder.leaf = root
  builder.assistant('second try')
  expect(await texts(builder)).toEqual(['root', 'second try'])
  expect(await read(builder, { sinceUuid: abandoned })).toMatchObject({
    messages: [{ text: 'second try' }],
    rewound: true,
  })
})

test('after the first prompt is edited, a cursor from before is rewound', async () => {
  const builder = begin()
  builder.user('first try')
  const sinceUuid = builder.assistant('abandoned')
  builder.leaf = null
  builder.user('second try')
  expect(await read(builder, { sinceUuid })).toMatchObject({ messages: [{ text: 'second try' }], rewound: true })
})

test("an editor's notes are not the user's words", async () => {
  const builder = begin()
  builder.user(['<ide_opened_file>a.ts</ide_opened_file>', 'Why?'].map((text) => ({ type: 'text', text })))
  expect(await texts(builder)).toEqual(['Why?'])
})

test('the blocks of a reply form one message, also parallel calls that hang off the chain', async () => {
  const builder = begin()
  builder.user('go')
  builder.assistant('Both.', 'reply')
  const first = builder.assistant(bash('a'), 'reply')
  const second = builder.assistant(bash('b'), 'reply')
  builder.user([{ tool_use_id: 'b', type: 'tool_result', content: 'b' }])
  builder.leaf = first
  builder.user([{ tool_use_id: 'a', type: 'tool_result', content: 'a' }])
  builder.assistant('Done.')
  expect((await read(builder, { limit: 2 })).messages).toMatchObject([
    { uuid: second, text: 'Both.', tools: ['Bash a', 'Bash b'] },
    { text: 'Done.' },
  ])
  expect(await read(builder, { sinceUuid: second })).toMatchObject({ messages: [{ text: 'Done.' }], rewound: false })
})

test('torn lines, missing parents, unknown records and subagents cost no message', async () => {
  const builder = begin()
  builder.user('one')
  builder.record({ type: 'from-the-future', message: 7, cwd: [] })
  builder.assistant('two')
  builder.leaf = randomUUID()
  builder.user('three')
  builder.lines.push('{"torn":\n', 'null\n', '\n', '\0\0\0')
  builder.leaf = randomUUID()
  builder.assistant('four')
  builder.leaf = null
  builder.user('aside', { isSidechain: true })
  builder.lines.push('{"parentUuid":"x","type":"user","mess')
  builder.lines = builder.lines.map((line, index) => (index ? '' : '\ufeff') + line.replace('\n', '\r\n'))
  expect(await texts(builder)).toEqual(['one', 'two', 'three', 'four'])
})

test('many missing parents neither cut the history nor let in an abandoned branch', async () => {
  const builder = begin()
  const root = builder.user('root')
  builder.assistant('abandoned')
  builder.leaf = root
  const later = Array.from({ length: 20 }, (_, index) => `message ${index}`)
  for (const text of later) {
    builder.user(text)
    builder.leaf = randomUUID()
  }
  expect(await texts(builder)).toEqual(['root', ...later])
})

test('an unknown cursor or session is an error, and an id is never a path', async () => {
  const builder = begin()
  builder.user('one')
  builder.user('two')
  await expect(read(builder, { sinceUuid: 'x', limit: 1 })).rejects.toMatchObject({ code: 'UNKNOWN_MESSAGE' })
  await expect(read(builder, { beforeUuid: 'x' })).rejects.toMatchObject({ code: 'UNKNOWN_MESSAGE' })
  await expect(readTranscript(randomUUID(), { env: sandbox.env })).rejects.toMatchObject({ code: 'UNKNOWN_SESSION' })
  await expect(readTranscript(`../x/${builder.sessionId}`, { env: sandbox.env })).rejects.toMatchObject({
    code: 'BAD_OPTION',
  })
})

test('for any tree of messages, reading, polling and paging agree with the path to the last', async () => {
  const step = fc.record({ back: fc.nat(3), size: fc.constantFrom(1, 40, 6000, 30_000), noise: fc.boolean() })
  const property = fc.asyncProperty(fc.array(step, { minLength: 1, maxLength: 15 }), fc.nat(), async (steps, pick) => {
    const builder = begin()
    let path: { uuid: string; text: string }[] = []
    for (const [index, { back, size, noise }] of steps.entries()) {
      path = path.slice(0, Math.max(path.length - (back === 3 ? 2 : 0), 1))
      builder.leaf = path.at(-1)?.uuid ?? null
      if (noise) builder.attachment({ type: 'date', text: 'x'.repeat(size) })
      const text = `${index}${'ự'.repeat(size)}`
      path.push({ text, uuid: index % 2 ? builder.assistant(text) : builder.user(text) })
    }
    const all = path.map(({ text }) => text)
    const at = pick % path.length
    expect(await texts(builder)).toEqual(all)
    expect(await read(builder, { limit: at + 1 })).toMatchObject({
      messages: path.slice(-at - 1),
      hasEarlier: at + 1 < path.length,
    })
    expect(await texts(builder, { sinceUuid: path[at]?.uuid })).toEqual(all.slice(at + 1))
    expect(await texts(builder, { beforeUuid: path[at]?.uuid })).toEqual(all.slice(0, at))
  })
  await fc.assert(property, { seed: 1, numRuns: 40 })
})
