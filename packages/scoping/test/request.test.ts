import { expect, test } from 'vitest'
import { readScopeRequest } from '../src/index.js'

test('a flag beats the SLUICE_ variable, which beats the plain one', () => {
  const env = { GROUPS: 'plain', SLUICE_GROUPS: 'own' }
  expect(readScopeRequest({}, { GROUPS: ' a, b ,' }).groups).toEqual(['a', 'b'])
  expect(readScopeRequest({}, env).groups).toEqual(['own'])
  expect(readScopeRequest({ groups: ['x,y', 'z'] }, env).groups).toEqual(['x', 'y', 'z'])
})

test('an empty plain variable is unset, but an empty flag or SLUICE_ variable is an error', () => {
  expect(readScopeRequest({}, { GROUPS: '', PRO_MODE: '' })).toMatchObject({ groups: undefined, proMode: false })
  expect(() => readScopeRequest({ groups: [''] }, {})).toThrow('--groups needs at least one name')
  expect(() => readScopeRequest({}, { SLUICE_TOOLS: ' ' })).toThrow('SLUICE_TOOLS needs at least one name')
  expect(readScopeRequest({ tools: ['a'] }, { SLUICE_TOOLS: '' }).tools).toEqual(['a'])
})

test('PRO_MODE does not widen a scope that a flag names', () => {
  expect(readScopeRequest({}, { PRO_MODE: 'True', GROUPS: 'a' }).proMode).toBe(true)
  expect(readScopeRequest({ groups: ['a'] }, { PRO_MODE: 'true' }).proMode).toBe(false)
})

test('a switch with another value is an error', () => {
  expect(() => readScopeRequest({}, { SLUICE_READ_ONLY: 'ture' })).toThrow('must be true or false, not "ture"')
  expect(() => readScopeRequest({ expose: 'all' }, {})).toThrow('"direct" or "search"')
})
