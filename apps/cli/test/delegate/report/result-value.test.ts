import { expect, test } from 'vitest'
import { resultValue } from '../../../src/delegate/report/result-value.js'
import type { Printer } from '../../../src/results/print-result.js'

test.each([
  ['42', undefined, '"42"'],
  ['[FILE] a.txt', undefined, '"[FILE] a.txt"'],
  ['{ "id": 9007199254740993 }', undefined, '{"id":9007199254740993}'],
  ['hello', { content: 'hello' }, '"hello"'],
  ['[1]', { rows: [1] }, '{"rows":[1]}'],
  ['', { rows: [1] }, '{"rows":[1]}'],
  ['One row, of many.', { rows: [1] }, '{"text":"One row, of many.","structuredContent":{"rows":[1]}}'],
])('the text %j with the structure %j is %s', async (text, structuredContent, json) => {
  expect((await resultValue({ content: [{ type: 'text', text }], structuredContent }, {} as Printer)).json).toBe(json)
})
