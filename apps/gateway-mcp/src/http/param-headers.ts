import { McpServer, type Server } from '@modelcontextprotocol/server'
import type { JsonObject, WireMessage } from '@sluice-mcp/wire'
import type { Caller } from '../caller.js'
import { SERVER_INFO } from '../serve/identity.js'

/** The SDK compares `Mcp-Param-*` headers with the arguments only for an `McpServer`, which it asks for the schema. */
class WithSchema extends McpServer {
  constructor(
    override readonly server: Server,
    private readonly schema: JsonObject,
  ) {
    super(SERVER_INFO)
  }

  override toolInputSchemaJson(): JsonObject {
    return this.schema
  }
}

/** A listed tool may have arguments mirrored in headers. A proxy may have acted on those, so the two must agree. */
export function checkingParamHeaders(
  server: Server,
  { view }: Caller,
  { method, params }: WireMessage,
): Server | McpServer {
  const tool = method === 'tools/call' ? view.byDirectName.get(String(params?.name)) : undefined
  const schema = tool && view.decide(tool).listed ? tool.definition.inputSchema : undefined
  return schema && JSON.stringify(schema).includes('"x-mcp-header"') ? new WithSchema(server, schema) : server
}
