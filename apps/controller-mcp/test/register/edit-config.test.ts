import fc from 'fast-check'
import { parse } from 'jsonc-parser'
import { expect, test } from 'vitest'
import { withServer } from '../../src/register/edit-config.js'

const entry = { command: 'C:\\node.exe', args: ['$& x'], env: { A: '1' } }

function expectOneInsertion(before: string): string {
  const after = withServer(before, 'ours', entry)
  const at = [...before.split('')].findIndex((character, index) => character !== after[index])
  expect(after.slice(0, at) + after.slice(at + after.length - before.length)).toBe(before)
  expect(withServer(after, 'ours', entry)).toBe(after)
  return after
}

test('any JSON file gains the server by one insertion', () => {
  const members = fc.dictionary(fc.string(), fc.jsonValue({ maxDepth: 2 }))
  const layout = fc.constantFrom('', '  ', '\t')
  const property = fc.property(members, fc.option(members, { nil: undefined }), layout, (rest, mcpServers, indent) => {
    const before = JSON.stringify({ ...rest, mcpServers }, null, indent)
    const expected = JSON.parse(JSON.stringify({ ...rest, mcpServers: { ...mcpServers, ours: entry } }))
    expect(JSON.parse(expectOneInsertion(before))).toEqual(expected)
  })
  fc.assert(property, { seed: 1 })
})

test('a byte order mark, CRLF, comments and big numbers stay as they are', () => {
  const after = expectOneInsertion('\ufeff{\r\n\t// mine\r\n\t"n": 12345678901234567890,\r\n\t"mcpServers": {},\r\n}')
  expect(parse(after.slice(1)).mcpServers).toEqual({ ours: entry })
  expect(after).not.toMatch(/[^\r]\n/)
})

test("an entry is brought up to date and keeps the user's variables", () => {
  const before = JSON.stringify({ mcpServers: { ours: { command: 'old', args: [], env: { GROUPS: 'admin' } } } })
  expect(JSON.parse(withServer(before, 'ours', entry)).mcpServers.ours).toEqual({
    ...entry,
    env: { GROUPS: 'admin', A: '1' },
  })
})

test.each(['[]', '{"mcpServers":[]}', '{"a":}'])('%s is refused', (text) => {
  expect(() => withServer(text, 'ours', entry)).toThrow(SyntaxError)
})
