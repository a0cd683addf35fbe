import { hash } from 'node:crypto'
import { readFileSync } from 'node:fs'
import { estimateTokens, measureTokens } from '@sluice-mcp/tokens'
import { expect, test } from 'vitest'
import { countTokens } from '../src/index.js'

const hashes = (encoding) => Array.from({ length: 200 }, (_, at) => hash('sha256', String(at), encoding)).join('\n')

test.each([
  ['a licence with capitals', readFileSync(new URL('../../../../LICENSE', import.meta.url), 'utf8')],
  ['code', readFileSync(new URL('../../../catalog/src/catalog.ts', import.meta.url), 'utf8')],
  ['hashes', hashes('hex')],
  ['base64', hashes('base64')],
  ['Chinese', '这个工具用于读取文件的内容，并返回文本。'.repeat(50)],
])('the estimate for %s errs on the safe side: at least 0.8 and under 1.7 times the exact count', async (_, text) => {
  const ratio = estimateTokens(text) / (await countTokens(text))
  expect(ratio).toBeGreaterThanOrEqual(0.8)
  expect(ratio).toBeLessThan(1.7)
})

test('measuring stops at the limit', () => {
  const { tokens, length } = measureTokens('word '.repeat(1000), 100)
  expect(tokens).toBeLessThanOrEqual(100)
  expect(estimateTokens('word '.repeat(1000).slice(0, length + 5))).toBeGreaterThan(100)
})

test("a tokenizer's special text is counted as text", async () => {
  expect(await countTokens('<|endoftext|>')).toBeGreaterThan(1)
})
