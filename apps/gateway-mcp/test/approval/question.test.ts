import { parseJson } from '@sluice-mcp/wire'
import fc from 'fast-check'
import { expect, test } from 'vitest'
import { answerIn, questionAbout } from '../../src/approval/question.js'

const definition = { name: 'query', description: 'Runs a statement. It may write.', inputSchema: {} }
const about = (args) => questionAbout({ id: 'db/query', server: 'db', definition }, args)
const linesOf = (args) => about(args).message.split('\n')

test('a question has the tool, its first sentence and the arguments as they will be sent', () => {
  expect(linesOf(parseJson('{"sql":"drop table users","id":12345678901234567890}'))).toEqual([
    'Run db/query? Runs a statement…',
    '  sql: "drop table users"',
    '  id: 12345678901234567890',
  ])
})

test('many short arguments, or one of some length, still fit in four lines', () => {
  expect(linesOf({ a: 1, b: 2, c: 3, d: 4, e: 5 }).slice(1)).toEqual(['  a: 1, b: 2, c: 3, d: 4, e: 5'])
  const lines = linesOf({ sql: `select ${'a_column, '.repeat(12)}1; drop table users` })
  expect(lines).toHaveLength(4)
  expect(lines[3]).toMatch(/^ {2}↳ .*users"$/)
})

test('a long argument comes last, keeps both its ends, and says how much is left out', () => {
  const question = about({ content: `start${'x'.repeat(1_000_000)}end`, path: '/etc/hosts' })
  expect(question.message).toMatch(/\n {2}path: "\/etc\/hosts"\n {2}content: "startx+ \[…998019 characters…\] x+end"$/)
  expect(question.isShort).toBe(false)
  expect(question.wholeArguments().length).toBeGreaterThan(1_000_000)
})

test('no name or value starts a line of its own, or hides text', () => {
  const trick = fc.constantFrom('\n', '\r', '\x1b[2K', '\u202e', '\u2028', '\u0085', '\u200b', '"', ' ', 'Run db/read?')
  const text = fc.array(trick, { maxLength: 40 }).map((pieces) => pieces.join(''))
  const staysText = (args) => {
    const [heading, ...lines] = linesOf(args)
    expect(heading).toBe('Run db/query? Runs a statement…')
    for (const line of lines) expect(line).toMatch(/^ {2}[^\p{C}\p{Zl}]+$/u)
    if (about(args).isShort) expect(lines.length).toBeLessThanOrEqual(3)
  }
  fc.assert(fc.property(fc.dictionary(text, fc.oneof(text, fc.array(text))), staysText), { seed: 1, numRuns: 200 })
})

test.each([
  [{ action: 'accept', content: { allow: 'Once' } }, 'once'],
  [{ action: 'accept' }, 'once'],
  [{ action: 'accept', content: { allow: 'Always for this tool' } }, 'always'],
  [{ action: 'accept', content: { allow: 'No' } }, 'cancelled'],
  [{ action: 'decline', content: { allow: 'Once' } }, 'declined'],
  [{}, 'cancelled'],
])('%j means %s', (response, answer) => {
  expect(answerIn(response)).toBe(answer)
})
