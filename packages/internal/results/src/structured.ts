import { type CatalogTool, objectIn, stringifyJson, type ToolResult, viewOf } from '@sluice-mcp/wire'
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

const hasView = ({ definition }: CatalogTool): boolean =>
  viewOf(definition) !== undefined || 'openai/outputTemplate' in objectIn(definition._meta)
