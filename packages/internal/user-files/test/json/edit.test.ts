import fc from 'fast-check'
import { type ParseError, parse } from 'jsonc-parser'
import { expect, test } from 'vitest'
import { memberText, RawJson, removeMember, setMember } from '../../src/json/edit.js'

const gap = fc
  .array(fc.constantFrom(' ', '\t', '\n', '\r\n', '\n  ', '/* ¶, } */', '/* ¶\n */', '// ¶ "x": {,\n', '// ¶\r\n'), {
    maxLength: 3,
  })
  .map((parts) => parts.join(''))
const key = fc.constantFrom('a', 'b', 'c', 'é "q"', '//')
const scalar = fc.constantFrom('1.50', '12345678901234567890', '"// no,}"', 'null', '[1 ,2]')
const objectOf = (value: fc.Arbitrary<string>): fc.Arbitrary<string> =>
  fc
    .tuple(fc.uniqueArray(fc.tuple(key, gap, value, gap), { selector: ([name]) => name }), fc.boolean(), gap)
    .map(([members, trailing, end]) => {
      const texts = members.map(([name, before, text, after]) => `${before}${JSON.stringify(name)} :${text}${after}`)
      return `{${texts.join(',')}${trailing && members.length > 0 ? ',' : ''}${end}}`
    })
const document = fc
  .tuple(fc.constantFrom('', '\uFEFF'), gap, objectOf(objectOf(scalar)), gap)
  .map((parts) => parts.join(''))
const settings = { seed: 7, numRuns: 1500 }

function read(text: string, allowTrailingComma = true): Record<string, Record<string, unknown>> {
  const errors: ParseError[] = []
  const value = parse(text.replace('\uFEFF', ''), errors, { allowTrailingComma })
  if (errors.length > 0) throw new Error(`Not JSON: ${text}`)
  return value
}

function isWithin(part: string, whole: string): boolean {
  let found = 0
  for (const character of whole) if (character === part[found]) found++
  return found === part.length
}

const comments = (text: string): number => text.split('¶').length

test('a new member only adds bytes, and removing it takes them away again', () => {
  fc.assert(
    fc.property(document, key, (text, parent) => {
      const before = read(text)
      const edited = setMember(text, [parent, 'new'], { list: ['$&', 1] })
      expect(read(edited)).toEqual({ ...before, [parent]: { ...before[parent], new: { list: ['$&', 1] } } })
      expect(isWithin(text, edited)).toBe(true)
      if (Object.keys(before[parent] ?? {}).length > 0) expect(removeMember(edited, [parent, 'new'])).toBe(text)
    }),
    settings,
  )
})

test('removing a member only takes bytes away, and no comment', () => {
  fc.assert(
    fc.property(document, key, key, (text, parent, name) => {
      const expected = read(text)
      delete expected[parent]?.[name]
      const edited = removeMember(text, [parent, name])
      expect(read(edited)).toEqual(expected)
      expect(isWithin(edited, text)).toBe(true)
      expect(comments(edited)).toBe(comments(text))
    }),
    settings,
  )
})

test('a replaced value can be put back byte for byte', () => {
  fc.assert(
    fc.property(document, key, (text, name) => {
      const old = memberText(text, [name])
      fc.pre(old !== undefined)
      const edited = setMember(text, [name], [true])
      expect(read(edited)).toEqual({ ...read(text), [name]: [true] })
      expect(setMember(edited, [name], new RawJson(old))).toBe(text)
    }),
    settings,
  )
})

test('strict JSON stays strict', () => {
  const strict = fc.tuple(fc.dictionary(key, fc.dictionary(key, fc.nat())), fc.constantFrom('', '\t', '  '))
  fc.assert(
    fc.property(strict, key, key, ([value, indent], parent, name) => {
      const text = JSON.stringify(value, null, indent)
      expect(JSON.parse(setMember(text, [parent, name], 'x'))[parent][name]).toBe('x')
      expect(JSON.parse(removeMember(text, [parent, name]))[parent]?.[name]).toBeUndefined()
    }),
    settings,
  )
})

test('new lines follow the indentation and line breaks of the file', () => {
  expect(setMember('{\r\n\t"a": 1 // one\r\n}\r\n', ['b', 'c'], [2])).toBe(
    '{\r\n\t"a": 1, // one\r\n\t"b": {\r\n\t\t"c": [\r\n\t\t\t2\r\n\t\t]\r\n\t}\r\n}\r\n',
  )
  expect(setMember('{"a":1}', ['b', 'c'], [2])).toBe('{"a":1,"b": {"c": [2]}}')
})

test('an empty file, or one with only a comment, becomes an object', () => {
  expect(setMember('', ['a'], 1)).toBe('{\n  "a": 1\n}\n')
  expect(setMember('// none', ['a'], 1)).toBe('// none\n{\n  "a": 1\n}\n')
})

test.each([
  ['{\n"a": "secret" "b": 1}', 'line 2, column 15: comma expected'],
  ['[]', 'expected an object'],
  ['{"a": 1}', '"a" is not an object'],
  ['{"a": {}, "a": {}}', '"a" is given twice'],
])('%j is refused with its cause', (text, cause) => {
  expect(() => setMember(text, ['a', 'b'], 1)).toThrow(cause)
})
