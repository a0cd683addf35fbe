import { readFileSync } from 'node:fs'
import {
  findNodeAtLocation,
  getNodeValue,
  type Node,
  type ParseError,
  parseTree,
  printParseErrorCode,
} from 'jsonc-parser'
import { CatalogError, messageOf } from '../error.js'

export interface JsoncFile {
  value: unknown
  /** `file:line:column` of the value at this path, or of the nearest one above it. */
  place(path: PropertyKey[]): string
}

/** Reads JSON as editors save it: with comments, trailing commas or a byte order mark. */
export function readJsoncFile(file: string): JsoncFile {
  const text = readText(file)
  const at = (offset: number): string => {
    const lines = text.slice(0, offset).split(/\r\n?|\n/)
    return `${file}:${lines.length}:${(lines.at(-1)?.length ?? 0) + 1}`
  }
  const errors: ParseError[] = []
  const root = parseTree(text, errors, { allowTrailingComma: true })
  const [error] = errors
  if (error || !root) throw new CatalogError('BAD_CONFIG', `${at(error?.offset ?? 0)}: ${syntaxCause(text, error)}`)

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

/** Shows one character at most: the rest of the line may be a secret. */
function syntaxCause(text: string, error: ParseError | undefined): string {
  if (!error || text.trim() === '') return 'the file is empty.'
  const code = printParseErrorCode(error.error)
  if (code === 'InvalidEscapeCharacter' || code === 'InvalidUnicode') return 'a backslash in a string must be doubled.'
  const found = text.codePointAt(error.offset)
  const cause = code.replace(/\B[A-Z]/g, ' $&').toLowerCase()
  if (found === undefined) return `not valid JSON: ${cause} at the end of the file.`
  const codePoint = found > 126 ? ` (U+${found.toString(16).toUpperCase().padStart(4, '0')})` : ''
  return `not valid JSON: ${cause} at ${String.fromCodePoint(found)}${codePoint}`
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
