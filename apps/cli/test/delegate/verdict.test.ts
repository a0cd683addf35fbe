import fc from 'fast-check'
import { expect, test } from 'vitest'
import type { CallStatus, DelegateCall } from '../../src/delegate/record/delegate-call.js'
import { judge } from '../../src/delegate/verdict.js'

type Step = Omit<DelegateCall, 'turn'>

const step = (tool: string, status: CallStatus, args: unknown = {}): Step => ({
  server: tool.endsWith('?') ? null : 's',
  tool,
  writes: tool.startsWith('write'),
  status,
  args,
})
const inTurns = (turns: Step[][]): DelegateCall[] =>
  turns.flatMap((steps, turn) => steps.map((one) => ({ ...one, turn })))
const succeeds = (...turns: Step[][]): boolean => judge(inTurns(turns)).success

const anyStep = fc
  .tuple(
    fc.constantFrom('read', 'write', 'write_more'),
    fc.constantFrom<CallStatus>('ok', 'ok', 'ok', 'failed', 'not_run', 'unknown'),
    fc.record({ path: fc.constantFrom('a', 'b') }),
  )
  .map((parts) => step(...parts))
const anyTurns = fc.array(fc.array(anyStep, { minLength: 1, maxLength: 3 }), { maxLength: 5 })
const bad = fc.constantFrom<CallStatus>('failed', 'not_run', 'unknown')
const holds = <Values>(property: fc.IProperty<Values>): void => fc.assert(property, { seed: 6, numRuns: 500 })

test('the reported call agrees with the verdict', () => {
  holds(
    fc.property(anyTurns, (turns) => {
      const { success, call } = judge(inTurns(turns))
      expect(success).toBe(call?.status === 'ok')
      expect(call === undefined).toBe(turns.length === 0)
    }),
  )
})

test('the order within a turn has no say', () => {
  holds(fc.property(anyTurns, (turns) => succeeds(...turns) === succeeds(...turns.map((turn) => turn.toReversed()))))
})

test('any failure in the last turn is a failure', () => {
  holds(
    fc.property(anyTurns, bad, anyStep, (turns, status, beside) => !succeeds(...turns, [step('read', status), beside])),
  )
})

test('no success elsewhere hides a write that may have run and failed', () => {
  const ran = fc.constantFrom<CallStatus>('failed', 'unknown')
  holds(
    fc.property(
      anyTurns,
      ran,
      anyTurns,
      (before, status, after) => !succeeds(...before, [step('write', status, { path: 'c' })], ...after),
    ),
  )
})

test('no other tool hides a write that was refused', () => {
  holds(fc.property(anyTurns, (after) => !succeeds([step('write_once', 'not_run')], ...after)))
})

test('repeating every write with success makes any run a success', () => {
  holds(
    fc.property(anyTurns, (turns) => {
      const again = turns.flat().flatMap((one): Step[] => (one.writes ? [{ ...one, status: 'ok' }] : []))
      return succeeds(...turns, [...again, step('read', 'ok')])
    }),
  )
})

const listed = (name: string) => ({
  id: `s/${name}`,
  server: 's',
  definition: { name, inputSchema: { type: 'object', properties: { priority: { enum: ['low', 'high'] } } } },
})
const badlyFormed = (args: unknown): Step => ({ ...step('write', 'not_run', args), listed: listed('write') })
const misspelt = (args: unknown): Step => ({ ...step('write?', 'not_run', args), listed: listed('write') })
const wrote = (args: unknown): Step => step('write', 'ok', args)

test('a badly formed write is made good by one with its values in any form, and by none that lacks one', () => {
  const value = fc.oneof(fc.stringMatching(/^[a-z@.]{1,9}$/), fc.integer())
  const reshape = fc.constantFrom<(to: unknown) => unknown>(
    (to) => ({ to: [to] }),
    (to) => ({ to: `${to}`, body: 'Hello' }),
    (to) => ({ recipient: { address: to } }),
    (to) => ({ to: JSON.stringify([to]) }),
    (to) => JSON.stringify({ to }),
  )
  holds(
    fc.property(value, value, reshape, (first, second, form) => {
      const retried = (to: unknown): boolean => succeeds([badlyFormed(form(first))], [wrote({ to, body: 'Hello' })])
      expect([retried(first), retried(second)]).toEqual([true, first === second])
    }),
  )
})

test.each([
  [true, badlyFormed({}), wrote({ path: 'a' })],
  [true, badlyFormed({ to: 'ann', priority: 'urgent' }), wrote({ to: 'ann', priority: 'high' })],
  [true, badlyFormed('{"to": "ann",}'), wrote({ to: 'ann' })],
  [false, badlyFormed('{"to": "ann",}'), wrote({ to: 'bob' })],
  [false, badlyFormed({ to: 5, priority: 'low' }), wrote({ to: '5', priority: 'high' })],
  [false, badlyFormed({ to: ['ann', 'bob'] }), wrote({ to: 'ann' })],
  [false, badlyFormed({ from: ['ann'], to: 'bob' }), wrote({ from: 'bob', to: 'ann' })],
  [true, step('write', 'failed', { path: 'a', edits: 1 }), wrote({ edits: 2, path: 'a' })],
  [true, step('write', 'failed', '{"path": "a"}'), wrote({ path: 'a' })],
  [false, step('write', 'failed', { content: 'a' }), wrote({ content: 'b' })],
  [false, step('write', 'failed', { repo: 'r', title: 'a' }), wrote({ repo: 'r', title: 'b' })],
  [true, misspelt({ to: 'ann' }), wrote({ to: 'ann' })],
  [false, misspelt({ to: 'ann' }), wrote({ to: 'bob' })],
  [false, misspelt({ to: 'ann' }), step('write_more', 'ok', { to: 'ann' })],
  [true, step('write?', 'not_run', { text: 'a' }), wrote({ notes: ['a'] })],
  [false, step('write?', 'not_run', { text: 'a' }), step('read', 'ok', { text: 'a' })],
  [false, step('write?', 'not_run'), wrote({})],
  [true, step('read?', 'not_run'), step('read', 'ok')],
])('it is %s that %j is made good by %j', (expected, failure, retry) => {
  expect(succeeds([failure], [retry])).toBe(expected)
  expect(succeeds([failure, retry], [step('read', 'ok')])).toBe(!failure.writes)
})
