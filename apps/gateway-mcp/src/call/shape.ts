import { CatalogError } from '@sluice-mcp/catalog'
import { type Shaped, type ShapeSettings, shapeResult } from '@sluice-mcp/results'
import { type CatalogTool, stringifyJson, type ToolResult } from '@sluice-mcp/wire'

/** An error's `data` up to this length stays in the error, for the programs that read it. */
const MAX_KEPT_DATA = 2000

/** The call has run and is never sent twice, so a result that cannot be shaped or stored goes out whole. */
export async function shapeOrKeep(
  result: ToolResult,
  tool: CatalogTool,
  settings: ShapeSettings,
): Promise<Shaped & { shapeError?: unknown }> {
  try {
    return await shapeResult(result, tool, settings)
  } catch (shapeError) {
    return { shown: result, shapeSteps: [], shapeError }
  }
}

/** A server's JSON-RPC error keeps to the budget too. It stays an error, with its code. */
export async function shapeFailure(
  error: unknown,
  tool: CatalogTool | undefined,
  settings: ShapeSettings | undefined,
): Promise<{ thrown: unknown } & Partial<Omit<Shaped, 'shown'>>> {
  if (!(error instanceof CatalogError && error.rpc && tool && settings)) return { thrown: error }
  const { code, message, data } = error.rpc
  const dataText = data === undefined ? '' : stringifyJson({ data })
  const keepsData = dataText.length <= MAX_KEPT_DATA
  const text = keepsData ? message : `${message}\n${dataText}`
  const { shown, ...facts } = await shapeOrKeep({ content: [{ type: 'text', text }], isError: true }, tool, settings)
  if (facts.storedId === undefined) return { thrown: error }

  const shortened = (shown.content ?? []).map((block) => block.text).join('\n')
  const rpc = { code, message: shortened, data: keepsData ? data : undefined }
  const summary = `${tool.server} answered with error ${code}: ${shortened}`
  return { thrown: new CatalogError('UPSTREAM_ERROR', summary, { rpc, cause: error }), ...facts }
}
