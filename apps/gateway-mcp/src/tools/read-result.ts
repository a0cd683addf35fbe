import { readResult as read } from '@sluice-mcp/results'
import { BASE_TOOLS } from '@sluice-mcp/wire'
import * as z from 'zod'
import { baseTool, count } from './base-tool.js'

export const readResult = baseTool({
  name: BASE_TOOLS.readResult,
  description: 'More of a paged or trimmed result: from offset, lines matching grep (regex), or JSON at path (a.b[0]).',
  readOnly: true,
  input: z.strictObject({
    id: z.string(),
    offset: count.optional(),
    grep: z.string().optional(),
    path: z.string().optional(),
  }),
  run: (args, caller) => read(args, caller.resultSettings),
})
