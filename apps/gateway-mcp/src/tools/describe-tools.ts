import { describeTool } from '@sluice-mcp/catalog'
import { BASE_TOOLS, type CatalogTool, messageOf } from '@sluice-mcp/wire'
import * as z from 'zod'
import type { Caller } from '../caller.js'
import { type BaseTool, baseTool, budgeted, textResult } from './base-tool.js'

const MAX_TOOLS = 200

const names = z.preprocess(
  (value) => (typeof value === 'string' ? value.split(/[\s,"[\]]+/).filter(Boolean) : value),
  z.array(z.string()).refine(({ length }) => length > 0 && length <= MAX_TOOLS, `give 1 to ${MAX_TOOLS} ids`),
)

export const describing = (
  description: string,
  find: (name: string, caller: Caller) => Promise<CatalogTool>,
): BaseTool =>
  baseTool({
    name: BASE_TOOLS.describe,
    description,
    readOnly: true,
    input: z.object({ tools: names }),
    async run({ tools }, caller, _, self) {
      const outcomes = await Promise.allSettled([...new Set(tools)].map((name) => find(name, caller)))
      const texts = outcomes.map((outcome) =>
        outcome.status === 'fulfilled' ? describeTool(outcome.value) : messageOf(outcome.reason),
      )
      const isError = outcomes.every(({ status }) => status === 'rejected')
      return budgeted({ ...textResult(texts.join('\n\n')), ...(isError && { isError }) }, caller, self)
    },
  })

export const describeTools = describing('Whole definitions by id, if you need what a hit cut (…).', (name, caller) =>
  caller.find(name),
)
