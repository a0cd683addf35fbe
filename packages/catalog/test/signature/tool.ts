import type { CatalogTool, JsonObject, Tool } from '@sluice-mcp/wire'

export function tool(id: string, definition: Partial<Tool> = {}): CatalogTool {
  const [server = '', name = ''] = id.split('/')
  return { id, server, definition: { name, inputSchema: { type: 'object' }, ...definition } }
}

export const object = (properties: JsonObject, ...required: string[]): JsonObject => ({
  type: 'object',
  properties,
  required,
})
