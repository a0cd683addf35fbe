import { readResult as read } from '@sluice-mcp/results'
import { BASE_TOOLS } from '@sluice-mcp/wire'
import * as z from 'zod'
import { baseTool, count } from './base-tool.js'

/** A single line, also when the model left out the quotes. */
const lineRanges = z.preprocess((value) => (typeof value === 'number' ? String(value) : value), z.string())

export const readResult = baseTool({
  name: BASE_TOOLS.readResult,
  description:
    'Read a stored result whole or by lines (9-40,90), grep (regex; limit 0 counts), query (words), ' +
    'path (a.b[0]) or code (JS body given text, lines, json; to count or filter).',
  readOnly: true,
  input: z.strictObject({
    id: z.string(),
    lines: lineRanges.optional(),
    grep: z.string().optional(),
    context: count.optional(),
    limit: count.optional(),
    query: z.string().optional(),
    path: z.string().optional(),
    code: z.string().optional(),
    offset: count.optional(),
  }),
  run(args, caller, { signal }) {
    const answer = read(args, { ...caller.resultSettings, signal })
    return caller.gateway.recorder?.logRead(args.id, caller, answer) ?? answer
  },
})
