import { countTokens } from '@sluice-mcp/catalog'
import { expect, test } from 'vitest'
import { DONE, setUp } from './harness.js'

const fields = Array.from({ length: 40 }, (_, at) => [
  `record_field_${at}`,
  { type: 'string', description: 'Free text.' },
])
const tool = (at) => ({
  name: `update_record_${at}`,
  description: `Updates a record of kind ${at} in the database, ${'and tells of every change, '.repeat(20)}if it can.`,
  inputSchema: {
    type: 'object',
    properties: Object.fromEntries(fields),
    required: fields.slice(20).map(([name]) => name),
  },
})

test.each(['', '--pro-mode'])(
  "with 422 wordy tools, Gemini's first request is within 2,000 tokens (%s)",
  async (flags) => {
    const { delegate, onlyStub, requests } = await setUp([DONE])
    onlyStub({ tools: Array.from({ length: 422 }, (_, at) => tool(at)) })
    await delegate(flags, { task: 'Update a record in the database.' })
    const [{ text }] = requests('gemini')
    expect(text).toContain('a/update_record_')
    expect(await countTokens(text)).toBeLessThanOrEqual(2000)
  },
)
