import { type ShapeSettings, shapeResult } from '@sluice-mcp/results'
import type { CatalogTool, ToolResult } from '@sluice-mcp/wire'

/** The call has run and is never sent twice, so a result that cannot be shaped or stored goes out whole. */
export async function shapeOrKeep(
  result: ToolResult,
  tool: CatalogTool,
  settings: ShapeSettings,
): Promise<{ shown: ToolResult; shapeError?: unknown }> {
  try {
    return { shown: await shapeResult(result, tool, settings) }
  } catch (shapeError) {
    return { shown: result, shapeError }
  }
}
