import fc from 'fast-check'
import { expect, test } from 'vitest'
import { escapeControls, escapeJsonControls } from '../../src/shell/escapes.js'

test('no control character but tab and line ends is left, and JSON keeps its value', () => {
  const texts = fc.string({ unit: fc.nat(0xa0).map((code) => String.fromCharCode(code)) })
  const holds = (text: string): void => {
    const json = escapeJsonControls(JSON.stringify(text))
    expect(escapeControls(text).replace(/\t|\r?\n/g, '') + json).not.toMatch(/\p{Cc}/u)
    expect(JSON.parse(json)).toBe(text)
  }
  fc.assert(fc.property(texts, holds), { seed: 1 })
  expect(escapeControls('a\tb\r\né👍')).toBe('a\tb\r\né👍')
})
