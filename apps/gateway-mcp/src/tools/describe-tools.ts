import { describeTool } from '@sluice-mcp/catalog'
import { BASE_TOOLS, messageOf } from '@sluice-mcp/wire'
import * as z from 'zod'
import { baseTool, budgeted, textResult } from './base-tool.js'

const MAX_TOOLS = 200

const names = z.preprocess(
  (value) => (typeof value === 'string' ? value.split(/[\s,"[\]]+/).filter(Boolean) : value),
  z.array(z.string()).refine(({ length }) => length > 0 && length <= MAX_TOOLS, `give 1 to ${MAX_TOOLS} ids`),
)

export const describeTools = baseTool({
  name: BASE_TOOLS.describe,
  description: 'Whole definitions, by id. Use if you need what a hit cut (…).',
  readOnly: true,
  input: z.object({ tools: names }),
  async run({ tools }, caller, _, self) {
    const outcomes = await Promise.allSettled([...new Set(tools)].map((name) => caller.find(name)))
    const texts = outcomes.map((outcome) =>
      outcome.status === 'fulfilled' ? describeTool(outcome.value) : messageOf(outcome.reason),
    )
    const isError = outcomes.every(({ status }) => status === 'rejected')
    return budgeted({ ...textResult(texts.join('\n\n')), ...(isError && { isError }) }, caller, self)
  },
})
