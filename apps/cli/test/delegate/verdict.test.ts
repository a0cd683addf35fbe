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

test.each([
  [true, step('write', 'not_run', { path: 1 }), step('write', 'ok', { path: 'a' })],
  [true, step('write', 'failed', { path: 'a', edits: 1 }), step('write', 'ok', { edits: 2, path: 'a' })],
  [true, step('write', 'failed', '{"path": "a"}'), step('write', 'ok', { path: 'a' })],
  [true, step('write?', 'not_run'), step('write', 'ok')],
  [true, step('read?', 'not_run'), step('read', 'ok')],
  [false, step('write?', 'not_run'), step('read', 'ok')],
  [false, step('write', 'failed', { content: 'a' }), step('write', 'ok', { content: 'b' })],
  [false, step('write', 'failed', { repo: 'r', title: 'a' }), step('write', 'ok', { repo: 'r', title: 'b' })],
])('it is %s that %j is made good by %j', (expected, failure, retry) => {
  expect(succeeds([failure], [retry])).toBe(expected)
  expect(succeeds([failure, retry], [step('read', 'ok')])).toBe(!failure.writes)
})
