import fc from 'fast-check'
import { expect, test } from 'vitest'
import { liveMembers, rootOf } from '../src/windows/members.js'

const row = (pid, parent, second) => ({ pid, parent, startedAt: second * 1000 })
const membersOf = (table) => liveMembers([rootOf({ root: 8, seenAt: 10_050 }, table)], table).map(({ pid }) => pid)

test.each([
  ['a running root and its descendants', [row(8, 4, 10), row(12, 8, 11), row(16, 12, 12), row(20, 4, 12)], [8, 12, 16]],
  ['the descendants of a root that has ended', [row(12, 8, 10), row(16, 12, 12)], [12, 16]],
  ["no child of an earlier process with the root's id", [row(8, 4, 10), row(12, 8, 9)], [8]],
  ['the same, after the root has ended', [row(12, 8, 9)], []],
  ["no later process with the root's id, nor its child", [row(8, 4, 20), row(12, 8, 11), row(16, 8, 21)], [12]],
  ['nothing whose start is unknown', [row(8, 4, 10), row(12, 8, Number.NaN)], [8]],
  ['an end, where parents form a circle', [row(8, 12, 10), row(12, 8, 10)], [8, 12]],
])('a tree on Windows has %s', (_, table, members) => {
  expect(membersOf(table)).toEqual(members)
})

test('however ids are reused, a running root gets just the descendants that a chain of running parents leads to', () => {
  const step = fc.record({ pid: fc.integer({ min: 2, max: 12 }), parent: fc.nat() })
  const property = fc.property(fc.array(step, { maxLength: 60, size: 'max' }), fc.nat(), (steps, choice) => {
    const running = new Map([[1, row(1, 0, 0)]])
    const parents = new Map()
    // A step starts the process with this id, or ends the one that has it.
    for (const [index, { pid, parent: which }] of steps.entries()) {
      if (running.delete(pid)) continue
      const parent = [...running.values()][which % running.size]
      running.set(pid, row(pid, parent.pid, index + 1))
      parents.set(running.get(pid), parent)
    }
    const table = [...running.values()]
    const root = table[choice % table.length]
    const belongs = (member) => member === root || (table.includes(member) && belongs(parents.get(member)))
    expect(new Set(liveMembers([root], table))).toEqual(new Set(table.filter(belongs)))
  })
  fc.assert(property, { seed: 22, numRuns: 300 })
})
