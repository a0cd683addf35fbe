import { BASE_TOOLS, type CatalogTool, isReadOnly } from '@sluice-mcp/wire'
import * as z from 'zod'
import { badArguments } from '../call/read-arguments.js'
import { GatewayError } from '../error.js'
import { ANY_OBJECT, type BaseTool, baseTool } from './base-tool.js'

// `args` is shown as an object, but is not parsed here: it may be JSON text, and a copy would lose its numbers' digits.
const input = z.looseObject({ tool: z.string(), args: z.unknown().optional().meta(ANY_OBJECT) })

const calling = (name: string, description: string, readOnly: boolean): BaseTool =>
  baseTool({
    name,
    description,
    readOnly,
    input,
    run({ tool, args, ...beside }, caller, context) {
      const completeArguments = (found: CatalogTool): unknown => {
        if (readOnly) refuseWrites(found)
        const misplaced = Object.keys(beside).join(', ')
        if (misplaced) throw badArguments(found, [`the tool's arguments go in args, not beside it: ${misplaced}`])
        return args
      }
      return caller.call(tool, args, context, { completeArguments, route: 'base-tool' })
    },
  })

function refuseWrites(tool: CatalogTool): void {
  if (!isReadOnly(tool))
    throw new GatewayError('REFUSED', `Not run: ${tool.id} is not marked read-only. Use call_tool.`)
}

export const callTool = calling(BASE_TOOLS.call, 'Call a tool by id (server/tool).', false)

export const callReadonlyTool = calling(
  BASE_TOOLS.callReadOnly,
  'call_tool for tools marked [read]. Prefer it for those.',
  true,
)
