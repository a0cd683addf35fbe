import type { CatalogTool } from '@sluice-mcp/wire'
import * as z from 'zod'
import { badArguments } from '../call/read-arguments.js'
import { GatewayError } from '../error.js'
import { isReadOnly } from '../scoped/scoped-catalog.js'
import { type BaseTool, baseTool } from './base-tool.js'

// `args` is shown as an object, but is not parsed here: it may be JSON text, and a copy would lose its numbers' digits.
const input = z.looseObject({ tool: z.string(), args: z.unknown().optional().meta({ type: 'object' }) })

const calling = (name: string, description: string, readOnly: boolean): BaseTool =>
  baseTool({
    name,
    description,
    readOnly,
    input,
    run({ tool, args, ...rest }, caller, context) {
      const guard = (found: CatalogTool): void => {
        const misplaced = Object.keys(rest)
        if (misplaced.length > 0)
          throw badArguments(found, [`the tool's arguments go in args, not beside it: ${misplaced.join(', ')}`])
        if (readOnly && !isReadOnly(found))
          throw new GatewayError('REFUSED', `Not run: ${found.id} is not marked read-only. Use call_tool.`)
      }
      return caller.call(tool, args, context, { guard })
    },
  })

export const callTool = calling('call_tool', 'Call a tool by id (server/tool).', false)

export const callReadonlyTool = calling(
  'call_readonly_tool',
  'call_tool for tools marked [read]. Prefer it for those.',
  true,
)
