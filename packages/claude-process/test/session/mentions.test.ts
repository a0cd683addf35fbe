import { symlinkSync } from 'node:fs'
import { join } from 'node:path'
import { createSandbox } from '@sluice-mcp/test-kit'
import { afterAll, expect, test } from 'vitest'
import { mentionsOutside } from '../../src/session/mentions.js'

const sandbox = createSandbox()
symlinkSync(sandbox.home, join(sandbox.project, 'link'))
afterAll(sandbox.remove)

test.each([
  '@/etc/hosts',
  'see\n@~/notes',
  '@../x',
  '@src/../../x',
  '@"/a b/c"',
  'đọc。@/etc/hosts',
  '@link/x',
  'open @link.',
  '@link#L1-2',
  '@C:\\Users\\x',
  '@files:file:///etc/hosts',
])('%j may reach outside the folder', (prompt) => {
  expect(mentionsOutside(prompt, sandbox.project)).toBe(true)
})

test.each(['@src/index.ts', 'mail a@b.example', '@"my notes.txt"', 'install @types/node', 'ask @ann: why', '@ @'])(
  '%j stays inside',
  (prompt) => expect(mentionsOutside(prompt, sandbox.project)).toBe(false),
)

test('an absolute path inside the folder is inside', () => {
  expect(mentionsOutside(`@${sandbox.project}/a.txt`, sandbox.project)).toBe(false)
})
