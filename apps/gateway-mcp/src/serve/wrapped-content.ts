import { digitsOf, type JsonObject, parseJson, stringifyJson, type ToolResult } from '@sluice-mcp/catalog'

/** Structured content that is no object, as the SDK shows it to a 2025-era client, but with every digit. */
export function withWrappedContent(result: ToolResult): JsonObject {
  const { structuredContent, content = [] } = result
  const json = stringifyJson({ ...digitsOf(result), structuredContent }).slice('{"structuredContent":'.length, -1)
  return {
    ...result,
    content: content.some(({ type }) => type === 'text') ? content : [...content, { type: 'text', text: json }],
    structuredContent: parseJson(`{"result":${json}}`),
  }
}
