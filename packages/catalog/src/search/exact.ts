import type { CatalogTool } from '@sluice-mcp/wire'

const SEPARATORS = /[\s,;:|+"'`()[\]]+/
const SNAKE_CASE_OR_ID = /[\p{L}\p{N}][_/]+[\p{L}\p{N}]/u
/** `get-sum`, `files.read` or `takeScreenshot`. Prose has such words too, so they must be spelt as the tool is. */
const OTHER_IDENTIFIER = /[\p{L}\p{N}][-.][\p{L}\p{N}]|\p{Ll}\p{Lu}|\p{L}\p{N}/u

const spelling = (name: string): string => name.toLowerCase().replace(/[^\p{L}\p{N}]+/gu, '')

/** Finds the tools that a query names: by id or name, in any case and with any separators. */
export function nameLookup(tools: CatalogTool[]): (query: string) => CatalogTool[] {
  const bySpelling = new Map<string, CatalogTool[]>()
  for (const tool of tools)
    for (const key of [spelling(tool.id), spelling(tool.definition.name)])
      if (!bySpelling.get(key)?.push(tool)) bySpelling.set(key, [tool])
  const find = (name: string): CatalogTool[] => {
    const alike = bySpelling.get(spelling(name.replace(/^mcp__/, ''))) ?? []
    const byName = alike.filter((tool) => tool.definition.name === name)
    return [...alike.filter((tool) => tool.id === name), ...byName, ...(spelling(name) ? alike : [])]
  }
  const spelledExactly = (word: string): CatalogTool[] => find(word).filter((tool) => tool.definition.name === word)
  return (query) => {
    const words = query.split(SEPARATORS).filter((word) => word !== '')
    const onlyNames = words.every((word) => find(word).length > 0)
    // Among other words, only what is written like an identifier is a name: `search` may be just a verb.
    const named = words.flatMap((word) => {
      if (SNAKE_CASE_OR_ID.test(word)) return find(word)
      return onlyNames || OTHER_IDENTIFIER.test(word) ? spelledExactly(word.replace(/[.!?]$/, '')) : []
    })
    return [...new Set([...find(query), ...named])]
  }
}
