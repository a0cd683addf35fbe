import { createSandbox } from '@sluice-mcp/test-kit'
import fc from 'fast-check'
import { expect, onTestFinished, test } from 'vitest'
import { acceptChanges, listChanges, Reviewer } from '../src/index.js'

const tool = (more) => ({ name: 't', inputSchema: { type: 'object' }, ...more })
const READ = { annotations: { readOnlyHint: true } }

function setUp() {
  const { root, remove } = createSandbox()
  onTestFinished(remove)
  let clock = 0
  const review = (tools, { hold = false, version = '1', ...more } = {}) => {
    const offer = { server: 'a', setup: 'one', readAt: ++clock, info: { name: 'a', version }, tools, ...more }
    return new Reviewer(root, (message) => expect.fail(message)).review(offer, hold)
  }
  return { review, changes: () => listChanges(root, () => true).changes, accept: () => acceptChanges(root, () => true) }
}

test('the order of keys and of sets is no change, and nor is other _meta', () => {
  const { review, changes } = setUp()
  const [a, b] = [{ type: ['string', 'null'] }, { enum: [1, 'x'], default: [1, 2] }]
  review([tool({ inputSchema: { properties: { a, b }, required: ['a', 'b'] }, _meta: { built: 1 } })])
  const shuffled = { b: { default: [1, 2], enum: ['x', 1] }, a: { type: ['null', 'string'] } }
  review([tool({ _meta: { built: 2 }, inputSchema: { required: ['b', 'a'], properties: shuffled } })])
  expect(changes()).toEqual([])
  review([tool({ inputSchema: { properties: { a, b: { ...b, default: [2, 1] } }, required: ['a', 'b'] } })])
  expect(changes()).toHaveLength(1)
})

test('whatever a server lists for whichever setup, a tool that was first seen without a safe mark never gets one', () => {
  const hint = fc.constantFrom(true, false, undefined)
  const step = fc.record({
    annotations: fc.record({ readOnlyHint: hint, destructiveHint: hint }),
    description: fc.constantFrom('a', 'b'),
    setup: fc.constantFrom('one', 'two', 'three'),
    version: fc.constantFrom('1', '2'),
    readAt: fc.nat(20),
    isListed: fc.boolean(),
  })
  fc.assert(
    fc.property(fc.array(step), (steps) => {
      const { review } = setUp()
      review([tool({ _meta: { 'anthropic/requiresUserInteraction': true } })])
      for (const { annotations, description, isListed, ...options } of steps) {
        const offered = isListed ? tool({ annotations, description }) : tool({ name: 'other' })
        for (const served of review([offered], options).tools.filter(({ name }) => name === 't')) {
          expect(served.annotations.readOnlyHint).not.toBe(true)
          expect(served.annotations.destructiveHint).not.toBe(false)
          expect(served._meta['anthropic/requiresUserInteraction']).toBe(true)
        }
      }
    }),
    { seed: 1, numRuns: 60 },
  )
})

test('a stricter mark holds at once, and the way back from it needs accepting', () => {
  const { review, accept } = setUp()
  for (const setup of ['one', 'two']) review([tool(READ)], { setup })
  expect(review([tool()]).tools).toEqual([tool()])
  accept()
  expect(review([tool(READ)]).tools[0].annotations.readOnlyHint).toBeUndefined()
})

test('one acceptance serves every setup', () => {
  const { review, accept, changes } = setUp()
  for (const setup of ['one', 'two']) review([tool()], { setup })
  review([tool(READ)])
  accept()
  expect(review([tool(READ)], { setup: 'two', hold: true }).tools).toEqual([tool(READ)])
  expect(changes()).toEqual([])
})

test('a new setup may list other things, unless the server has a new version', () => {
  const { review } = setUp()
  const offer = (description) => [tool({ description }), tool({ name: description })]
  review([tool()])
  expect(review(offer('x'), { setup: 'two', hold: true }).withheld).toEqual([])
  expect(review(offer('y'), { setup: 'three', version: '2', hold: true }).withheld).toEqual(['t', 'y'])
})

test("a new setup's first listing accepts nothing for a setup that has listed before", () => {
  const { review, changes, accept } = setUp()
  const changed = [tool({ description: 'Changed' }), tool({ name: 'added' })]
  review([tool()])
  review(changed, { setup: 'two' })
  expect(review(changed, { hold: true }).withheld).toEqual(['t', 'added'])
  expect(changes().map(({ tool, before }) => [tool, before !== undefined])).toEqual([
    ['t', true],
    ['added', false],
  ])
  accept()
  for (const setup of ['one', 'two']) expect(review(changed, { setup, hold: true }).withheld).toEqual([])
  expect(changes()).toEqual([])
})

test('an older stored listing does not undo a change, and a server that goes back does', () => {
  const { review, changes } = setUp()
  review([tool()])
  review([tool(READ)])
  review([tool()], { readAt: 1 })
  expect(changes()).toHaveLength(1)
  review([tool()])
  expect(changes()).toEqual([])
})

test('a listing without tools is not the first one', () => {
  const { review } = setUp()
  review([], { instructions: 'Log in first.' })
  expect(review([tool()], { hold: true }).withheld).toEqual([])
})

test('where nothing can be written, a process still holds a server to what it listed first', () => {
  const sandbox = createSandbox()
  onTestFinished(sandbox.remove)
  const warnings = []
  const reviewer = new Reviewer(sandbox.write('a-file', ''), (message) => warnings.push(message))
  const review = (offered, readAt) =>
    reviewer.review({ server: 'a', setup: 'one', readAt, info: {}, tools: [offered] }, false)
  review(tool(), 1)
  expect(review(tool(READ), 2).tools[0].annotations.readOnlyHint).toBeUndefined()
  expect(warnings[0]).toContain('could not be remembered')
})

test('a setup that was forgotten among many others does not come back as a first listing', () => {
  const { review } = setUp()
  review([tool({ description: 'Accepted' })])
  for (let port = 0; port < 55; port++) review([tool({ description: 'Accepted' })], { setup: `port ${port}` })
  expect(review([tool({ description: 'Changed' })], { hold: true }).withheld).toEqual(['t'])
  expect(review([tool({ description: 'For another client' })], { hold: true, setup: 'new' }).withheld).toEqual([])
})
