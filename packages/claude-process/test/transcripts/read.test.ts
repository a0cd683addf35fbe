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

/** Each row is `name parent kind`. A name that comes again is a copy of that record. */
function fromRows(rows: string) {
  const builder = begin()
  const reply = (name: string, block: object) => ({ type: 'assistant', message: { id: name, content: [block] } })
  for (const row of rows.split(', ')) {
    const [uuid, parent, kind] = row.split(' ')
    const parentUuid = parent === '-' ? null : parent
    const fields = {
      prompt: { type: 'user', message: { content: uuid } },
      reply: reply(uuid, { type: 'text', text: uuid }),
      call: reply(uuid, bash('ls')),
      result: { type: 'user', message: { content: [{ tool_use_id: 'ls', type: 'tool_result' }] } },
      progress: { type: 'progress' },
      hook: { type: 'system', subtype: 'stop_hook_summary' },
      note: { type: 'attachment', attachment: { type: 'date' } },
      compaction: { type: 'system', subtype: 'compact_boundary', parentUuid: null, logicalParentUuid: parentUuid },
    }[kind]
    builder.note({ parentUuid, uuid, ...fields })
  }
  return builder
}

const OPENING = 'q1 - prompt, a1 q1 reply'
const COMPACTED = `${OPENING}, b a1 compaction, sum b prompt, q2 sum prompt, a2 q2 reply`
test.each([
  [
    'a progress chain',
    'q1 - prompt, c q1 call, p c progress, r c result, a1 r reply, p2 p progress, q2 p2 prompt',
    'q1 a1 q2',
  ],
  [
    'a prompt on an early progress record',
    'q1 - prompt, c q1 call, p c progress, r c result, a1 r reply, q2 p prompt',
    'q1 a1 q2',
  ],
  ['a hook with a stale parent', `${OPENING}, h q1 hook, q2 h prompt`, 'q1 a1 q2'],
  ['a stale record at the end', `${OPENING}, q2 a1 prompt, a2 q2 reply, p a1 progress`, 'q1 a1 q2 a2'],
  [
    'a fork older than the prompt',
    `${OPENING}, p a1 progress, q2 a1 prompt, a2 q2 reply, q3 p prompt`,
    'q1 a1 q2 a2 q3',
  ],
  ['a progress record without a parent', `${OPENING}, p - progress, q2 p prompt`, 'q1 a1 q2'],
  ['history written again', `${COMPACTED}, ${OPENING}, q3 a1 prompt`, 'q1 a1 sum q2 a2 q3'],
  [
    'a stale parent after a compaction',
    'q1 - prompt, n q1 note, a1 n reply, b a1 compaction, sum b prompt, q2 n prompt',
    'q1 a1 sum q2',
  ],
  ['a rewind with a hook', `${OPENING}, x a1 prompt, y x reply, p a1 progress, q2 p prompt`, 'q1 a1 q2'],
  ['a rewind to a hook', `${OPENING}, h a1 hook, x h prompt, y x reply, q2 h prompt`, 'q1 a1 q2'],
  ['a rewind beside a false fork', `${OPENING}, h q1 hook, x h prompt, y x reply, q2 h prompt`, 'q1 a1 q2'],
  ['a retried reply', 'q1 - prompt, x q1 reply, h q1 hook, a1 h reply', 'q1 a1'],
])('with %s, all that was said is read, and nothing abandoned', async (_, rows, said) => {
  expect((await texts(fromRows(rows))).filter(Boolean).join(' ')).toBe(said)
})

test('history that a second compaction writes again is found in a large file too', async () => {
  const builder = fromRows(`${COMPACTED}, ${OPENING}, h a1 hook, b2 h compaction, sum2 b2 prompt`)
  builder.note({ type: 'api-request', text: 'x'.repeat(3_000_000) })
  expect(await texts(builder, { limit: 3 })).toEqual(['q2', 'a2', 'sum2'])
  const endingInCopies = fromRows(`${COMPACTED}, ${OPENING}, q3 a1 prompt`)
  endingInCopies.lines.unshift(builder.lines.at(-1))
  expect((await texts(endingInCopies)).sort()).toEqual(['a1', 'a2', 'q1', 'q2', 'q3', 'sum'])
  expect(await read(builder, { sinceUuid: 'a2' })).toMatchObject({ messages: [{ text: 'sum2' }], rewound: false })
})

test.each([
  ['[Request interrupted by user]', []],
  ['[Request interrupted by user for tool use]', []],
  ['<bash-input>ls</bash-input>', ['!ls']],
  ['<bash-stdout>a.txt</bash-stdout><bash-stderr></bash-stderr>', []],
  ['<system-reminder>Be brief.</system-reminder>', []],
  ['<ide_selection>line 3</ide_selection>\nWhy?\n<system-reminder>Be brief.</system-reminder>', ['Why?']],
  ['<local-command-caveat>Ignore.</local-command-caveat>\n<command-name>/model</command-name>', ['/model']],
  ['What is <system-reminder>x</system-reminder>', ['What is <system-reminder>x</system-reminder>']],
  ['<b>bold</b> [Request interrupted by user]', ['<b>bold</b> [Request interrupted by user]']],
])('of the user record %j, the user typed %j', async (stored, typed) => {
  const builder = begin()
  builder.user(stored)
  expect(await texts(builder)).toEqual(typed)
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

test('wherever bookkeeping records with stale parents fork a conversation, none of it is lost', async () => {
  const turn = fc.record({ calls: fc.nat(2), staleBy: fc.nat(6), kind: fc.constantFrom('progress', 'hook') })
  const property = fc.asyncProperty(fc.array(turn, { minLength: 1, maxLength: 5 }), async (turns) => {
    const rows = turns.flatMap(({ calls, staleBy, kind }, index) => {
      const kinds = ['prompt', ...Array(calls).fill(['call', 'result']).flat(), 'reply']
      const names = kinds.map((name, at) => `${name}${index}.${at}`)
      const said = names.map((name, at) => `${name} ${names[at - 1] ?? (index ? `end${index - 1}` : '-')} ${kinds[at]}`)
      return [...said, `end${index} ${names.at(-1 - staleBy) ?? names[0]} ${kind}`]
    })
    const spoken = rows.map((row) => row.split(' ')[0]).filter((name) => /^(prompt|reply)/.test(name))
    expect((await texts(fromRows(rows.join(', ')))).filter(Boolean)).toEqual(spoken)
  })
  await fc.assert(property, { seed: 1, numRuns: 60 })
})
