import fc from 'fast-check'
import { expect, test } from 'vitest'
import { InFlight } from '../src/index.js'

test('it holds what a Map would, in the same order, however long it is used', () => {
  const steps = fc.array(fc.tuple(fc.boolean(), fc.nat(7)), { maxLength: 3000, size: 'max' })
  fc.assert(
    fc.property(steps, (steps) => {
      const [ours, model] = [new InFlight(), new Map()]
      const taken = { ours: [], model: [] }
      for (const [at, [adds, key]] of steps.entries()) {
        if (adds) {
          for (const map of [ours, model]) map.set(key, at)
        } else {
          taken.ours.push(ours.take(key))
          taken.model.push(model.get(key))
          model.delete(key)
        }
      }
      expect([taken.ours, [...ours.entries]]).toEqual([taken.model, [...model]])
    }),
    { seed: 5, numRuns: 40 },
  )
})
