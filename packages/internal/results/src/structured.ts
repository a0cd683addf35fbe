import { type CatalogTool, isObject, stringifyJson, type ToolResult } from '@sluice-mcp/wire'
import { mayShorten } from './budget.js'
import { repeats } from './json/repeats.js'
import type { ShapeSettings } from './settings.js'

interface StructuredPart {
  /** It counts against the budget, and is taken out of a result that is shortened. */
  isMeasured: boolean
  structuredRepeatsText: boolean
  /** As JSON, if it is measured and says more than the text. */
  structured?: string
}

/** `structuredContent` is left alone if the client was shown `outputSchema`, or if a view draws it. */
export function judgeStructured(
  { structuredContent }: ToolResult,
  text: string,
  tool: CatalogTool,
  settings: ShapeSettings,
): StructuredPart {
  const isMeasured = structuredContent !== undefined && mayShorten(settings) && !hasView(tool)
  if (!isMeasured) return { isMeasured, structuredRepeatsText: false }
  if (repeats(structuredContent, text)) return { isMeasured, structuredRepeatsText: true }
  return { isMeasured, structuredRepeatsText: false, structured: stringifyJson(structuredContent) }
}

function hasView({ definition: { _meta: meta } }: CatalogTool): boolean {
  if (!isObject(meta)) return false
  return (isObject(meta.ui) && 'resourceUri' in meta.ui) || 'ui/resourceUri' in meta || 'openai/outputTemplate' in meta
}
