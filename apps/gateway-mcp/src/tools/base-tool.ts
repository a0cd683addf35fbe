import type { CallContext, CatalogTool, Tool, ToolResult } from '@sluice-mcp/wire'
import * as z from 'zod'
import { badArguments, readArguments } from '../call/read-arguments.js'
import { shapeOrKeep } from '../call/shape.js'
import type { Caller } from '../caller.js'

export interface BaseTool {
  readonly name: string
  readonly definition: Tool
  run(args: unknown, caller: Caller, context: CallContext): Promise<ToolResult>
}

interface Spec<Input extends z.ZodObject> {
  name: string
  description: string
  readOnly: boolean
  input: Input
  run(args: z.output<Input>, caller: Caller, context: CallContext, self: CatalogTool): Promise<ToolResult>
}

/** Every word of a definition is paid for in each conversation, so the schema says no more than a model needs. */
function inputSchemaOf(input: z.ZodObject): Tool['inputSchema'] {
  const { $schema, additionalProperties, ...schema } = z.toJSONSchema(input, { io: 'input' })
  return schema
}

export function baseTool<Input extends z.ZodObject>({
  name,
  description,
  readOnly,
  input,
  run,
}: Spec<Input>): BaseTool {
  const definition: Tool = {
    name,
    description,
    inputSchema: inputSchemaOf(input),
    ...(readOnly && { annotations: { readOnlyHint: true } }),
    // Claude Code would otherwise hide these behind its own tool search.
    _meta: { 'anthropic/alwaysLoad': true },
  }
  const self = { id: name, server: '', definition }
  return {
    name,
    definition,
    run(given, caller, context) {
      const args = readArguments(self, given)
      // Some models write null for an argument that they leave out.
      for (const key in args) if (args[key] === null) delete args[key]
      const parsed = input.safeParse(args)
      if (parsed.success) return run(parsed.data, caller, context, self)
      throw badArguments(
        self,
        parsed.error.issues.map(({ path, message }) => [...path, message.replace(/^Invalid input: /, '')].join(': ')),
      )
    },
  }
}

export const textResult = (text: string): ToolResult => ({ content: [{ type: 'text', text }] })

/** The gateway's own answers keep to the budget too. No trim rule is meant for them. */
export async function budgeted(result: ToolResult, caller: Caller, self: CatalogTool): Promise<ToolResult> {
  const { shown } = await shapeOrKeep(result, self, {
    ...caller.resultSettings,
    trim: { '*': { json: false } },
    stripMarkdown: false,
  })
  return shown
}

/** A number, also when the model put it in quotes. */
export const count = z.preprocess(
  (value) => (typeof value === 'string' && /^\d+$/.test(value) ? Number(value) : value),
  z.number(),
)

/** Some clients show a bare object as one that has no members, and their models then write nothing but {}. */
export const ANY_OBJECT = { type: 'object', properties: {}, additionalProperties: true }
