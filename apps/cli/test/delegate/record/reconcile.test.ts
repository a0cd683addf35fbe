import fc from 'fast-check'
import { expect, test } from 'vitest'
import type { CallStatus } from '../../../src/delegate/record/delegate-call.js'
import { reconcile } from '../../../src/delegate/record/reconcile.js'

const asked = { server: fc.constant('s'), tool: fc.constantFrom('a', 'b'), writes: fc.constant(true), args: fc.nat(2) }
const outcomes = fc.array(fc.record({ ...asked, status: fc.constantFrom<CallStatus>('ok', 'failed', 'unknown') }))
const uses = fc.array(fc.record({ ...asked, turn: fc.nat(3), failed: fc.option(fc.boolean(), { nil: undefined }) }))

test('whatever the delegate tells, the calls that ran are exactly those of the gateway', () => {
  const ran = (calls: { tool: string; args: unknown; status: string }[]): string[] =>
    calls.flatMap(({ tool, args, status }) => (status === 'not_run' ? [] : `${tool} ${args} ${status}`)).sort()
  fc.assert(
    fc.property(outcomes, uses, (recorded, told) => {
      expect(ran(reconcile(recorded, told))).toEqual(ran(recorded))
    }),
    { seed: 6 },
  )
})

test('a success belongs to the use that succeeded, not to an earlier one that the CLI refused', () => {
  const same = { server: 's', tool: 'a', writes: true, args: {} }
  const told = [
    { ...same, turn: 1, failed: true, error: 'Denied.' },
    { ...same, turn: 2, failed: false },
  ]
  expect(reconcile([{ ...same, status: 'ok' }], told)).toEqual([
    { ...same, turn: 1, status: 'not_run', error: 'Denied.' },
    { ...same, turn: 2, status: 'ok' },
  ])
})
