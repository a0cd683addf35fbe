import type { CatalogTool } from '@sluice-mcp/wire'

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
  return (query) => {
    // Among other words, only what is written like an identifier is a name: `search` may be just a verb.
    const identifiers = query.split(/[\s,]+/).filter((word) => /[\p{L}\p{N}][_/]+[\p{L}\p{N}]/u.test(word))
    return [query, ...identifiers].flatMap(find)
  }
}
