import { type ContentBlock, isObject, sourceOf, startsLikeJson, stringifyJson, type ToolResult } from '@sluice-mcp/wire'

export const textBlock = (text: string): ContentBlock => ({ type: 'text', text })

/** For the user alone, or a view that the client draws. */
function isNotForModel({ annotations, resource }: ContentBlock): boolean {
  const audience = isObject(annotations) ? annotations.audience : undefined
  if (Array.isArray(audience) && audience.includes('user') && !audience.includes('assistant')) return true
  return isObject(resource) && String(resource.uri).startsWith('ui://')
}

/** What a block gives the model to read. A block without it, such as an image, always goes out as it is. */
export function textOf(block: ContentBlock): string | undefined {
  if (isNotForModel(block)) return undefined
  if (block.type === 'text') return block.text
  if (block.type === 'resource_link') return stringifyJson(block)
  const resource = block.resource as { uri?: string; text?: string } | undefined
  return resource?.text === undefined ? undefined : `[Resource ${resource.uri}]\n${resource.text}`
}

export const joinedText = (blocks: ContentBlock[]): string => blocks.flatMap((block) => textOf(block) ?? []).join('\n')

/** No token is shorter than a byte, so a result of few enough bytes needs no estimate. */
export function isClearlySmall(result: ToolResult, maxTokens: number): boolean {
  const fits = (text = ''): boolean => text.length <= maxTokens && Buffer.byteLength(text) <= maxTokens
  const source = sourceOf(result)
  if (maxTokens === Number.POSITIVE_INFINITY || (source !== undefined && fits(source))) return true
  try {
    return fits(joinedText(result.content ?? [])) && fits(JSON.stringify(result.structuredContent))
  } catch {
    return false
  }
}

/** Compacting less than this does not pay for the line that says so. */
const MIN_JSON_LENGTH = 400

export const holdsJson = ({ content = [] }: ToolResult): boolean =>
  content.some(({ text }) => startsLikeJson(text ?? '')) && joinedText(content).length >= MIN_JSON_LENGTH
