import type { JsonObject } from '@sluice-mcp/wire'
import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { describeTool, firstSentence, signature, summaryLine } from '../../src/index.js'
import { anySchema, hardSchemas } from './hard-schemas.js'
import { object, tool } from './tool.js'

const of = (inputSchema: JsonObject): string => signature({ name: 't', inputSchema })
const [text, int] = [{ type: 'string' }, { type: 'integer' }]

describe('signature', () => {
  test('puts required parameters first and keeps enums, limits and defaults', () => {
    const tail = { ...int, minimum: 1, maximum: 100, default: 10 }
    expect(of(object({ tail, mode: { enum: ['a', 'b'] }, path: text }, 'path'))).toBe(
      '(path: string, tail?: int 1..100 = 10, mode?: "a"|"b")',
    )
  })

  test.each<[JsonObject, string]>([
    [{ type: ['string', 'null'] }, 'string|null'],
    [{ ...text, nullable: true }, 'string|null'],
    [{ anyOf: [{ ...int, minimum: 0 }, { type: 'null' }], default: null }, 'int 0..|null'],
    [{ type: 'array', items: { oneOf: [text, int] }, maxItems: 3 }, '(string|int)[] ..3 items'],
    [{ type: 'array', prefixItems: [text], items: int }, '[string, ...int[]]'],
    [{ type: 'array', items: [text, int] }, '[string, int]'],
    [{ type: 'object', additionalProperties: int }, '{[key]: int}'],
    [
      { type: 'object', propertyNames: { enum: ['a', 'b'] }, additionalProperties: int, required: ['a'] },
      '{a: int, b?: int}',
    ],
    [{ allOf: [object({ a: text }), object({ b: int }, 'a')] }, '{a: string, b?: int}'],
    [{ ...text, format: 'uri', maxLength: 80 }, 'string uri ..80 chars'],
    [{ type: 'number', exclusiveMinimum: 0, maximum: 1 }, 'number >0..1'],
    [{ type: 'number', minimum: 0, exclusiveMinimum: true }, 'number >0'],
    [{ ...int, maximum: Number.MAX_SAFE_INTEGER }, 'int'],
    [{ const: false, default: false }, 'false = false'],
    [{ $ref: '#/$defs/missing' }, 'any'],
    [{ $ref: '#/constructor' }, 'any'],
    [{ type: 7, enum: 'a', properties: null }, 'any'],
  ])('shows %j as %s', (schema, expected) => {
    expect(of(object({ x: schema }, 'x'))).toBe(`(x: ${expected})`)
  })

  test('follows references, also at the root and through escaped names', () => {
    const $defs = { args: object({ 'a-b': { $ref: '#/$defs/x~1y%20z' } }), 'x/y z': int }
    expect(of({ $ref: '#/$defs/args', $defs })).toBe('("a-b"?: int)')
  })

  test('opens a recursive type once', () => {
    const node = object({ name: text, children: { type: 'array', items: { $ref: '#/$defs/node' } } })
    expect(of({ ...object({ root: { $ref: '#/$defs/node' } }), $defs: { node } })).toBe(
      '(root?: {name?: string, children?: {…}[]})',
    )
  })

  test('shows a choice of argument lists, and free keys', () => {
    expect(of({ oneOf: [object({ id: int }, 'id'), object({ url: text }, 'url')] })).toBe(
      '(...{id: int}|{url: string})',
    )
    expect(of({ type: 'object', additionalProperties: text })).toBe('(...{[key]: string})')
    expect(of({ type: 'object' })).toBe('()')
  })
})

describe('firstSentence', () => {
  test.each([
    ['Reads a file.', 'Reads a file.'],
    ['Reads a file from disk. Use it for text.', 'Reads a file from disk…'],
    ['Reads a text file, e.g. notes.txt, from\n  disk.', 'Reads a text file, e.g. notes.txt, from disk.'],
    ['Lists the open orders\nArgs:\n  shop', 'Lists the open orders…'],
    ['Warning: writes.\n\n🎯 Purpose:\n  1. Creates a new order.\n  2. More.', 'Creates a new order…'],
    ['读取文件。支持多种格式。', '读取文件…'],
  ])('of %j is %j', (description, expected) => {
    expect(firstSentence(tool('s/t', { description }).definition)).toBe(expected)
  })

  test('falls back on the title', () => {
    expect(firstSentence(tool('s/t', { title: 'Order list' }).definition)).toBe('Order list')
  })
})

describe('summaryLine', () => {
  test('has no mark when nothing was cut', () => {
    expect(summaryLine(tool('fs/read', { description: 'Reads a file.', inputSchema: object({ path: text }) }))).toBe(
      'fs/read(path?: string) Reads a file.',
    )
  })

  test('keeps the required parameters of a huge schema, and counts what it leaves out', () => {
    const options = Object.fromEntries(Array.from({ length: 500 }, (_, at) => [`option${at}`, text]))
    const line = summaryLine(
      tool('s/t', { inputSchema: object({ ...options, key: object({ id: int }, 'id') }, 'key') }),
    )
    expect(line).toMatch(/^s\/t\(key: \{id: int\}, option0\?/)
    expect(Number(/…(\d+) more\) …$/.exec(line)?.[1]) + line.split('option').length - 1).toBe(500)
    expect(line.length).toBeLessThan(4000)
  })

  test('marks an enum that it cut', () => {
    const zone = { enum: Array.from({ length: 4000 }, (_, at) => `zone${at}`) }
    expect(summaryLine(tool('s/t', { inputSchema: object({ zone }, 'zone') }))).toMatch(/"zone0"\|.*\|…\) …$/)
  })

  test('shows nested shapes and long enums whole', () => {
    const zones = Array.from({ length: 100 }, (_, at) => `zone${at}`)
    const inputSchema = object({ a: object({ b: object({ c: object({ d: object({ zone: { enum: zones } }) }) }) }) })
    expect(summaryLine(tool('s/t', { inputSchema }))).toBe(
      `s/t(a?: {b?: {c?: {d?: {zone?: ${zones.map((zone) => `"${zone}"`).join('|')}}}}})`,
    )
  })

  const withDescriptions = (descriptions: Record<string, string>): string => {
    const properties = Object.entries(descriptions).map(([name, description]) => [name, { ...text, description }])
    return summaryLine(
      tool('s/t', { description: 'Reads a file.', inputSchema: object(Object.fromEntries(properties)) }),
    )
  }

  test.each([
    ['The time to wait, in milliseconds', 'x?: string /* time to wait, in milliseconds */) Reads a file.'],
    ['When it starts. Use ISO 8601. It may be past.', 'x?: string /* Use ISO 8601… */) Reads a file.'],
    ['public, internal, or private', 'x?: string /* public, internal, or private */) Reads a file.'],
    ['A glob, e.g. **/*.ts', 'x?: string /* glob, e.g. **\\/*.ts */) Reads a file.'],
    ['The file to read', 'x?: string) Reads a file.'],
    ['Whatever suits you best', 'x?: string) Reads a file…'],
  ])('keeps what a caller cannot guess of %j, and marks the rest', (description, expected) => {
    expect(withDescriptions({ x: description })).toBe(`s/t(${expected}`)
  })

  test('tells parameters with like names apart', () => {
    expect(withDescriptions({ revision: 'For undo', toRevision: 'For history' })).toContain(
      'revision?: string /* For undo */, toRevision?: string /* For history */',
    )
  })

  test('takes the words around a unit from a long sentence', () => {
    const filler = 'and so on '.repeat(20)
    expect(withDescriptions({ x: `${filler}in seconds ${filler}` })).toMatch(/\/\* ….{0,30}in seconds.{0,70}… \*\//)
  })
})

function expectBounded(inputSchema: JsonObject): void {
  const hard = tool('s/t', { inputSchema, description: 'word\n'.repeat(500) })
  expect(summaryLine(hard)).toMatch(/^s\/t\(.{0,4200}$/)
  expect(signature(hard.definition)).toMatch(/^\(.{0,4000}\)$/)
  expect(describeTool(hard).length).toBeLessThan(100_000)
}

test.each(Object.keys(hardSchemas))('text stays bounded, and a hit on one line, for %s', (name) => {
  expectBounded(hardSchemas[name] ?? {})
})

test('text stays bounded, and a hit on one line, for any malformed schema', () => {
  fc.assert(fc.property(anySchema, expectBounded), { seed: 1, numRuns: 300 })
})
