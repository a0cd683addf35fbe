import { BASE_TOOLS } from '@sluice-mcp/wire'
import * as z from 'zod'
import { baseTool, budgeted } from './base-tool.js'

export const runCode = baseTool({
  name: BASE_TOOLS.runCode,
  description:
    'Run the body of an async JS function, to chain tools without reading what passes between them. ' +
    '`await call("server/tool", args)` gives structuredContent, or the text (parsed if JSON), and throws on errors. ' +
    'Also `await search(query)`, console.log, Promise.all; no modules or I/O. You see only what it returns and logs.',
  readOnly: false,
  input: z.object({ code: z.string() }),
  run: async ({ code }, caller, context, self) =>
    budgeted(await caller.runScript(code, context, { route: 'base-tool' }), caller, self),
})
