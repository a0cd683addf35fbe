import { chmodSync, readFileSync } from 'node:fs'
import { createSandbox } from '@sluice-mcp/test-kit'
import { expect, onTestFinished, test } from 'vitest'
import { writeFileText } from '../src/index.js'

test('a file that its owner made read-only is not replaced, although its folder would allow that', async () => {
  const sandbox = createSandbox()
  onTestFinished(sandbox.remove)
  const file = sandbox.write('settings.json', 'mine')
  chmodSync(file, 0o444)
  await expect(writeFileText(file, 'theirs')).rejects.toThrow('read-only')
  expect(readFileSync(file, 'utf8')).toBe('mine')
})
