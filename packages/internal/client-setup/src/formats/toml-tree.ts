import type { JsonPath } from '@sluice-mcp/user-files'
import { type AST, getStaticTOMLValue, ParseError, parseTOML } from 'toml-eslint-parser'
import type { Span } from './format.js'

/** One `key = value`, wherever it stands. */
export interface Pair {
  node: AST.TOMLKeyValue
  /** From the top of the file. */
  path: JsonPath
  /** How much of the path is given by the table that it stands in. */
  depth: number
}

export interface Table {
  node: AST.TOMLTable
  path: JsonPath
}

export const spanOf = ({ range: [start, end] }: AST.TOMLNode): Span => ({ start, end })

/** A byte order mark is read as a space, so that offsets hold. */
export function parseTree(text: string): AST.TOMLProgram {
  try {
    return parseTOML(text.replace(/^\uFEFF/, ' '), { tomlVersion: '1.1' })
  } catch (cause) {
    if (!(cause instanceof ParseError)) throw cause
    throw new SyntaxError(`line ${cause.lineNumber}, column ${cause.column + 1}: ${cause.message}`, { cause })
  }
}

export function outline(text: string): { tables: Table[]; pairs: Pair[] } {
  const { body } = parseTree(text).body[0]
  const tables = body.filter((node) => node.type === 'TOMLTable')
  return {
    tables: tables.map((node) => ({ node, path: node.resolvedKey.map(String) })),
    pairs: body.flatMap((node) =>
      node.type === 'TOMLTable' ? pairsIn(node.body, node.resolvedKey.map(String)) : pairsIn([node], []),
    ),
  }
}

function pairsIn(nodes: AST.TOMLKeyValue[], table: JsonPath): Pair[] {
  return nodes.flatMap((node) => {
    const path = [...table, ...getStaticTOMLValue(node.key)]
    const inner = node.value.type === 'TOMLInlineTable' ? pairsIn(node.value.body, path) : []
    return [{ node, path, depth: table.length }, ...inner]
  })
}
