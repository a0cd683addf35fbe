import { readFileSync } from 'node:fs'
import { checkDepth, decodeText, positionAt, syntaxFault } from '@sluice-mcp/user-files'
import { messageOf } from '@sluice-mcp/wire'
import { findNodeAtLocation, getNodePath, getNodeValue, type Node, type ParseError, parseTree } from 'jsonc-parser'
import { CatalogError } from '../error.js'

const MAX_REPEATS = 100

export interface JsoncFile {
  value: unknown
  /** The keys that an object has twice. `value` has only the later one. */
  repeats: { path: PropertyKey[]; message: string }[]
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

  const repeated = repeatedKeys(root)
  const repeats = repeated.slice(0, MAX_REPEATS + 1).map((key) => ({
    path: getNodePath(key),
    message: `${at(key.offset)}: "${key.value}" is given twice.`,
  }))
  const tooMany = repeats[MAX_REPEATS]
  if (tooMany) throw new CatalogError('BAD_CONFIG', tooMany.message)

  const place = (path: PropertyKey[]): string => {
    const node = findNodeAtLocation(root, path as (string | number)[])
    return node ? at(node.offset) : place(path.slice(0, -1))
  }
  return { value: getNodeValue(root), repeats, place }
}

function readText(file: string): string {
  try {
    const text = decodeText(readFileSync(file)).replace(/^\uFEFF/, '')
    checkDepth(text)
    return text
  } catch (cause) {
    const reason = (cause as NodeJS.ErrnoException).code === 'ENOENT' ? 'there is no such file' : messageOf(cause)
    throw new CatalogError('BAD_CONFIG', `Cannot read ${file}: ${reason}.`, { cause })
  }
}

/** The second and later keys of one name in an object. */
function repeatedKeys(root: Node): Node[] {
  const repeated: Node[] = []
  const nodes = [root]
  for (const { type, children = [] } of nodes) {
    const seen = new Set<unknown>()
    for (const child of children) {
      const key = type === 'object' ? child.children?.[0] : undefined
      // "//" is how people write comments for clients that allow none.
      if (key && key.value !== '//' && seen.has(key.value)) repeated.push(key)
      seen.add(key?.value)
      nodes.push(child)
    }
  }
  return repeated
}
