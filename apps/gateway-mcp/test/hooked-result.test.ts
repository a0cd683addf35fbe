import { join } from 'node:path'
import { createSandbox } from '@sluice-mcp/test-kit'
import { expect, onTestFinished, test } from 'vitest'
import { hookedBlocks } from '../src/result-hook/hooked-result.js'

const text = (text) => ({ type: 'text', text })
const notice = (file, format) =>
  `Error: result (9 characters) exceeds maximum allowed tokens. Output has been saved to ${file}.\nFormat: ${format}\nUse jq.`

test("a saved result is read back as Claude Code wrote it, and only from the session's own folder", async () => {
  const sandbox = createSandbox()
  onTestFinished(sandbox.remove)
  const blocksOf = (response) => hookedBlocks(response, join(sandbox.root, 'session.jsonl'))
  const blocks = [text('a'), text('b')]
  const saved = sandbox.write('session/tool-results/result.txt', blocks)

  expect(await blocksOf(notice(saved, 'JSON array with schema: [{type: string}]'))).toEqual(blocks)
  expect(await blocksOf(notice(saved, 'Plain text'))).toEqual([text(JSON.stringify(blocks))])
  expect(await blocksOf(notice(sandbox.write('notes.txt', 'Mine.'), 'Plain text'))).toBeUndefined()
  // A server's own text comes in a block, so it is never taken for a notice.
  const quoted = [text(notice(saved, 'Plain text'))]
  expect(await blocksOf(JSON.stringify(quoted))).toEqual(quoted)
})
