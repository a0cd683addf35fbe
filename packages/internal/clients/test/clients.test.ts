import { expect, test } from 'vitest'
import { shownAlone, traitsOf } from '../src/index.js'

test.each([undefined, '', 'my-agent', 'constructor'])('%j is no known client, and is shown everything', (name) => {
  expect(traitsOf(name)).toBeUndefined()
  expect(shownAlone('a'.repeat(1e6), traitsOf(name))).toHaveLength(1e6)
})

test.each([
  ['claude-code', 'word '.repeat(10_000), 50_000],
  ['claude-code', 'word '.repeat(10_001), 2000],
  ['claude-code', '1 '.repeat(20_000), 2000],
  ['gemini-cli-mcp-client', 'word '.repeat(10_000), 40_000],
  ['opencode', 'a\n'.repeat(3000), 3999],
])('%s alone shows a result whole only within its limits (%#)', (name, text, length) => {
  expect(shownAlone(text, traitsOf(name))).toHaveLength(length)
})
