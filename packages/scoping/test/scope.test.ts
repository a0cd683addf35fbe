import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { createScope, matchesTool, narrowScope } from '../src/index.js'

const rules = {
  servers: ['web', 'files', 'io.example/notes'],
  groups: { social: ['web/linkedin_*', 'web/tiktok_post'] },
  presets: { monitor: { tools: ['amazon'], groups: ['files'] } },
  base: ['web/search'],
  deny: ['*/delete_*'],
}
const tool = (id, readOnly = false) => ({ server: id.split('/')[0], name: id.slice(id.indexOf('/') + 1), readOnly })
const ids = ['web/search', 'web/amazon', 'web/linkedin_person', 'web/tiktok_post', 'files/read', 'files/delete_all']
const having = (request, property) => ids.filter((id) => createScope(rules, request).decide(tool(id))[property])

test('with no scope everything not denied is callable, and only base is listed', () => {
  expect(having({}, 'callable')).toEqual(ids.slice(0, -1))
  expect(having({}, 'listed')).toEqual(['web/search'])
})

test('groups, tools and presets add up, with base', () => {
  expect(having({ groups: ['social'] }, 'listed')).toEqual(['web/search', 'web/linkedin_person', 'web/tiktok_post'])
  expect(having({ tools: ['tiktok_post'], presets: ['monitor'] }, 'callable')).toEqual([
    'web/search',
    'web/amazon',
    'web/tiktok_post',
    'files/read',
  ])
})

test('pro mode beats a scope, and deny beats pro mode', () => {
  expect(having({ proMode: true, groups: ['social'] }, 'listed')).toEqual(ids.slice(0, -1))
})

test('exposing a scope through search keeps it', () => {
  const request = { groups: ['files'], expose: 'search' }
  expect(having(request, 'callable')).toEqual(['web/search', 'files/read'])
  expect(having(request, 'listed')).toEqual(['web/search'])
})

test('read-only drops even a base tool that is not marked', () => {
  const scope = createScope(rules, { readOnly: true })
  expect(scope.decide(tool('web/search'))).toMatchObject({ callable: false, reason: 'not marked read-only' })
  expect(scope.decide(tool('files/read', true)).callable).toBe(true)
})

test('each decision has its reason', () => {
  const { decide } = createScope(rules, { groups: ['Social'] })
  expect(ids.map((id) => decide(tool(id)).reason)).toEqual([
    'in base',
    'outside the scope',
    'in group "social"',
    'in group "social"',
    'outside the scope',
    'denied by "*/delete_*"',
  ])
})

test.each([
  ...[
    'files__delete_all',
    'files__delete_*',
    '*__delete_all',
    'Files/Delete_All',
    'files.delete_all',
    'files:delete_all',
  ],
  ...['mcp__files__delete_all', 'mcp__sluice__files__delete_all'],
])('%s in deny holds for the tool that it means, and no other', (typed) => {
  const { decide } = createScope({ ...rules, deny: [typed] })
  expect(ids.filter((id) => !decide(tool(id)).callable)).toEqual(['files/delete_all'])
})

test.each(['files', 'FILES', 'files/', 'files__*', 'mcp__files'])('%s in deny holds for the whole server', (typed) => {
  const { decide, reaches } = createScope({ ...rules, deny: [typed] })
  expect(ids.filter((id) => !decide(tool(id)).callable)).toEqual(['files/read', 'files/delete_all'])
  expect(rules.servers.filter(reaches)).toEqual(['web', 'io.example/notes'])
})

test('an unknown group or preset is an error with the near names', () => {
  expect(() => createScope(rules, { groups: ['socail'] })).toThrow('Unknown group "socail". Did you mean social?')
  expect(() => createScope(rules, { presets: ['constructor'] })).toThrow('Unknown preset "constructor"')
  expect(() => createScope(rules, { groups: ['socail'], proMode: true })).toThrow('Unknown group')
})

test('an empty group is an error, not an open scope', () => {
  expect(() => createScope({ servers: [], groups: { none: [] } }, { groups: ['none'] })).toThrow('is empty')
})

test('a wildcard crosses the slashes, dots and line breaks of an odd name', () => {
  for (const name of ['delete_a/b', 'delete_.x', 'delete_\nall', 'delete_']) {
    expect(matchesTool('*/delete_*', { server: 'io.example/notes', name })).toBe(true)
  }
  expect(matchesTool('web/a.b*', tool('web/aXb'))).toBe(false)
})

describe('for any rules', () => {
  const word = fc.constantFrom('a', 'b', 'ab', 'a/b')
  const part = fc.constantFrom('a', 'b', 'ab', '*', 'a*', '*b', '?')
  const pattern = fc.oneof(
    part,
    fc.tuple(part, part).map((parts) => parts.join('/')),
  )
  const patterns = fc.array(pattern, { maxLength: 3 })
  const anyRules = fc.record({ servers: fc.constant(['a', 'b', 'ab']), base: patterns, deny: patterns })
  const request = fc.record({
    tools: patterns.map((tools) => (tools.length > 0 ? tools : undefined)),
    proMode: fc.boolean(),
    readOnly: fc.boolean(),
  })
  const anyTool = fc.record({ server: fc.constantFrom('a', 'b', 'ab'), name: word, readOnly: fc.boolean() })
  const check = (predicate) =>
    fc.assert(fc.property(anyRules, request, request, anyTool, predicate), { seed: 7, numRuns: 3000 })

  test('a denied tool is never callable, and a listed one always is', () =>
    check((given, asked, _, candidate) => {
      const { callable, listed } = createScope(given, asked).decide(candidate)
      if (given.deny.some((denial) => matchesTool(denial, candidate))) expect(callable).toBe(false)
      if (listed) expect(callable).toBe(true)
    }))

  test('a server that the scope does not reach has no callable tool', () =>
    check((given, asked, _, candidate) => {
      const scope = createScope(given, asked)
      if (!scope.reaches(candidate.server)) expect(scope.decide(candidate).callable).toBe(false)
      if (!scope.lists(candidate.server)) expect(scope.decide(candidate).listed).toBe(false)
    }))

  test('narrowing allows just what both scopes allow', () =>
    check((given, first, second, candidate) => {
      const scopes = [createScope(given, first), createScope(given, second)]
      expect(narrowScope(...scopes).decide(candidate).callable).toBe(
        scopes.every(({ decide }) => decide(candidate).callable),
      )
    }))
})

test.each([
  [{ groups: [] }, 'names no group'],
  [{ tools: [] }, 'names no group'],
  [{ groups: [], presets: [] }, 'names no group'],
  [{ preset: 'x' }, 'Unknown option "preset". Did you mean presets?'],
  [{ readonly: true }, 'Did you mean readOnly?'],
  [{ groups: 'a' }, 'must be lists'],
  [{ tools: ['a/x'], proMode: 'false' }, 'true or false'],
])('the request %j is refused, and does not allow everything', (request, message) => {
  expect(() => createScope({ servers: ['a'] }, request)).toThrow(message)
})

test('a misspelt rule is refused', () => {
  expect(() => createScope({ servers: ['a'], denny: ['*'] })).toThrow('Did you mean deny?')
  expect(() => createScope({ servers: ['a'], presets: { p: { tool: ['x'] } } })).toThrow('Did you mean tools?')
})
