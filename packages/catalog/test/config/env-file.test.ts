import { expect, test } from 'vitest'
import { parseEnvFile } from '../../src/config/env-file.js'

test.each(['KEY=abc#def', 'KEY=#fff', 'export KEY = https://a.example/#b'])(
  '%s is not cut short in silence',
  (line) => {
    expect(() => parseEnvFile(`A=1\n${line}\n`)).toThrow('line 2 has a # in its value, which needs quotes')
  },
)

test('a # in quotes is kept, and one after a space begins a comment', () => {
  const text = 'A="a#b"\nB=b # see issue#4\nC= # unset\nD="one\nx=y#z\n"'
  expect(parseEnvFile(text)).toEqual({ A: 'a#b', B: 'b', C: '', D: 'one\nx=y#z\n' })
})
