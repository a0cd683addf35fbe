import { JSON_PIECES, longRuns, oddText, SEEDED } from '@sluice-mcp/test-kit'
import fc from 'fast-check'
import { expect, test } from 'vitest'
import { setMember, valueIn } from '../../src/index.js'

function checkEdit(text) {
  let before: object
  try {
    before = valueIn(text)
  } catch (error) {
    return void expect(error).toBeInstanceOf(SyntaxError)
  }
  expect(valueIn(setMember(text, ['added'], 1))).toEqual({ ...before, added: 1 })
}

test('any text in an object is a syntax error, or survives an edit', () => {
  const places = [(text) => `{"a": ${text}}`, (text) => `{"a": 1 /*${text}*/}`, (text) => `{"a": 1 //${text}\n}`]
  const check = (text) => {
    for (const place of places) checkEdit(place(text))
  }
  fc.assert(fc.property(oddText(JSON_PIECES), check), SEEDED)
  for (const text of longRuns(JSON_PIECES)) check(text)
})
