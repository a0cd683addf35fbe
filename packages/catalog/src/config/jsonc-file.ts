import { readFileSync } from 'node:fs'
import { positionAt, syntaxFault } from '@sluice-mcp/user-files'
import { messageOf } from '@sluice-mcp/wire'
import { findNodeAtLocation, getNodeValue, type Node, type ParseError, parseTree } from 'jsonc-parser'
import { CatalogError } from '../error.js'

export interface JsoncFile {
  value: unknown
  /** `file:line:column` of the value at this path, or of the nearest one above it. */
  place(path: PropertyKey[]): string
}

/** Reads JSON as editors save it: with comments, trailing commas or a byte order mark. */
export function readJsoncFile(file: string): JsoncFile {
  const text = readText(file)
  const at = (offset: number): string => {
    const { line, column } = positionAt(text, offset)
    return `${file}:${line}:${column}`
  }
  const errors: ParseError[] = []
  const root = parseTree(text, errors, { allowTrailingComma: true })
  const [error] = errors
  if (error || !root) {
    const cause = error && text.trim() !== '' ? `not valid JSON: ${syntaxFault(text, error)}` : 'the file is empty.'
    throw new CatalogError('BAD_CONFIG', `${at(error?.offset ?? 0)}: ${cause}`)
  }

  // The later of two `deny` lists, or of two servers, would hide the earlier in silence.
  const repeated = repeatedKey(root)
  if (repeated) throw new CatalogError('BAD_CONFIG', `${at(repeated.offset)}: "${repeated.value}" is given twice.`)

  const place = (path: PropertyKey[]): string => {
    const node = findNodeAtLocation(root, path as (string | number)[])
    return node ? at(node.offset) : place(path.slice(0, -1))
  }
  return { value: getNodeValue(root), place }
}

function readText(file: string): string {
  try {
    return new TextDecoder('utf-8', { fatal: true }).decode(readFileSync(file))
  } catch (cause) {
    const reason = (cause as NodeJS.ErrnoException).code === 'ENOENT' ? 'there is no such file' : messageOf(cause)
    throw new CatalogError('BAD_CONFIG', `Cannot read ${file}: ${reason}.`, { cause })
  }
}

function repeatedKey(root: Node): Node | undefined {
  const nodes = [root]
  for (const { type, children = [] } of nodes) {
    const seen = new Set<unknown>()
    for (const child of children) {
      const key = type === 'object' ? child.children?.[0] : undefined
      // "//" is how people write comments for clients that allow none.
      if (key && key.value !== '//' && seen.has(key.value)) return key
      seen.add(key?.value)
      nodes.push(child)
    }
  }
  return undefined
}
