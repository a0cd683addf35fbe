import fc from 'fast-check'
import { expect, test } from 'vitest'
import { checkScope, createApprovalPolicy, createScope } from '../src/index.js'

const servers = ['db', 'db.old', 'evil']
const drop = { server: 'db', name: 'drop' }
const ASKABLE = { canBeAsked: true, showsApps: true }
const decide = (rules, tool = drop, client = ASKABLE) => createApprovalPolicy({ servers, ...rules })(tool, client)

test.each([
  [{ deny: ['drop'], allow: ['*'] }, { requiresUser: true }, 'refuse', 'refuse'],
  [{ allow: ['*'], ask: ['*'] }, { requiresUser: true, readOnly: true }, 'list', 'list'],
  [{ allow: ['*'] }, { hasView: true }, 'list', 'list'],
  [{ ask: ['drop'], allow: ['*'], reads: ['*'] }, { readOnly: true }, 'ask', 'list'],
  [{ allow: ['db/drop'] }, { destructive: true }, 'run', 'run'],
  [{ reads: ['db/drop'] }, {}, 'run', 'run'],
  [{}, { readOnly: true }, 'run', 'run'],
  [{}, { destructive: false }, 'run', 'run'],
  [{}, { destructive: true }, 'ask', 'run'],
  [{ allow: [] }, {}, 'ask', 'run'],
])('under %j, a tool marked %j: %s if the client can be asked, else %s', (rules, marks, asked, unasked) => {
  const actions = [true, false].map((canBeAsked) => decide(rules, { ...drop, ...marks }, { ...ASKABLE, canBeAsked }))
  expect(actions.map(({ action }) => action)).toEqual([asked, unasked])
})

test('a decision says who made it and why', () => {
  expect(decide({ allow: ['db/*'] })).toEqual({ action: 'run', by: 'rule', reason: 'under "db/*" in allow' })
  expect(decide({ ask: ['db'] })).toEqual({ action: 'ask', mayRemember: false, reason: 'under "db" in ask' })
  expect(decide({})).toEqual({ action: 'ask', mayRemember: true, reason: 'not marked as safe' })
})

test('a view means nothing to a client that shows none', () => {
  expect(decide({}, { ...drop, hasView: true, readOnly: true }, { canBeAsked: true }).action).toBe('run')
})

const SPELLINGS = ['db/drop', 'drop', 'db', 'db__drop', 'db.drop', 'db__*', 'mcp__db__drop', 'mcp__sluice__db__drop']

test.each(SPELLINGS)('ask and allow take the spelling %s', (typed) => {
  expect(decide({ ask: [typed], allow: ['*'] }).action).toBe('ask')
  expect(decide({ allow: [typed] }).action).toBe('run')
})

test.each(SPELLINGS.filter((typed) => typed !== 'drop'))('allowing %s allows no tool of another server', (typed) => {
  for (const name of [typed, 'drop']) expect(decide({ allow: [typed] }, { server: 'evil', name }).action).toBe('ask')
})

test('of two servers whose names start alike, a grant goes to the one that it names', () => {
  expect(decide({ allow: ['db.old'] }, { server: 'db', name: 'old' }).action).toBe('ask')
  expect(decide({ allow: ['db.old'] }, { server: 'db.old', name: 'drop' }).action).toBe('run')
})

test('whatever a pattern would deny, it never runs unasked under ask', () => {
  const piece = fc.constantFrom('db', 'DB', 'drop', 'Drop', 'mcp__', '__', '/', '.', ':', '*', '?')
  const pattern = fc.array(piece, { minLength: 1, maxLength: 4 }).map((pieces) => pieces.join(''))
  const holds = (typed, canBeAsked) => {
    const denied = !createScope({ servers, deny: [typed] }).decide(drop).callable
    expect(decide({ ask: [typed], allow: ['*'] }, drop, { canBeAsked }).action !== 'run').toBe(denied)
  }
  fc.assert(fc.property(pattern, fc.boolean(), holds), { seed: 1, numRuns: 500 })
})

test('a misspelt list is an error, and a pattern that fits nothing a warning', () => {
  expect(() => decide({ asks: ['*'] })).toThrow('Did you mean ask?')
  expect(
    checkScope({ servers, ask: ['db/dorp'], allow: ['db__drop', '*'], reads: ['selct'] }, {}, { tools: [drop] }),
  ).toEqual(['"db/dorp" in ask matches no tool. Did you mean db/drop?', '"selct" in reads matches no tool.'])
})

test('a tool under reads is in a read-only scope, and one for an app is in none', () => {
  const scope = createScope({ servers, reads: ['db/drop'], base: ['*'] }, { readOnly: true })
  expect(scope.decide(drop).callable).toBe(true)
  expect(scope.decide({ ...drop, appOnly: true }).callable).toBe(false)
})
