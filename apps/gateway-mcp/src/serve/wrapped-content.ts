import { digitsOf, isObject, type JsonObject, parseJson, stringifyJson, type ToolResult } from '@sluice-mcp/wire'

/** Before 2026-07-28, structured content had to be an object. Any other is wrapped as the SDK does it, digits kept. */
export function for2025Client(result: ToolResult): JsonObject {
  const { structuredContent } = result
  const content = result.content ?? []
  if (structuredContent === undefined || isObject(structuredContent) || !Array.isArray(content)) return result
  const json = stringifyJson({ ...digitsOf(result), structuredContent }).slice('{"structuredContent":'.length, -1)
  return {
    ...result,
    content: content.some(({ type }) => type === 'text') ? content : [...content, { type: 'text', text: json }],
    structuredContent: parseJson(`{"result":${json}}`),
  }
}
