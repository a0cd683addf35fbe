import { expect, test } from 'vitest'
import { renewBlock, renewFile } from '../../src/skill/renew.js'

const crlf = (text = ''): string => text.replaceAll('\n', '\r\n')
const [OLD, NEW] = ['---\nname: a\n---\nOld\n', '---\nname: a\n---\nNew $&\n']

test('a file is renewed also after Git changed its line ends, but not after an edit', () => {
  const written = renewFile(undefined, OLD)
  expect(renewFile(crlf(written), NEW)).toBe(crlf(renewFile(undefined, NEW)))
  expect(renewFile(written?.replace('name: a', 'name: b'), NEW)).toBeUndefined()
  expect(renewFile('', NEW)).toBeUndefined()
})

test("a block is renewed in place, between the user's lines, but not after an edit", () => {
  const around = (text: string): string => crlf(`${renewBlock('\uFEFFBefore\n', text)}After\n`)
  expect(renewBlock(around(OLD), NEW)).toBe(around(NEW))
  expect(renewBlock(around(OLD).replace('Old', 'Mine'), NEW)).toBeUndefined()
})

test('a block that follows a lone byte order mark is found again', () => {
  const once = renewBlock('\uFEFF', OLD)
  expect(renewBlock(once, OLD)).toBe(once)
})
