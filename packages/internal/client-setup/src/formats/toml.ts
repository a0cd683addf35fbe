import type { JsonPath } from '@sluice-mcp/user-files'
import { isObject } from '@sluice-mcp/wire'
import { getStaticTOMLValue } from 'toml-eslint-parser'
import { type Format, insertAt, replaceSpan, type Span } from './format.js'
import { removeItems } from './lists.js'
import { outline, type Pair, parseTree, spanOf } from './toml-tree.js'

const startsWith = (path: JsonPath, start: JsonPath): boolean => start.every((key, index) => path[index] === key)
/** The last one, since that is where a table is added. */
const lineBreakOf = (text: string): string => (text[text.lastIndexOf('\n') - 1] === '\r' ? '\r\n' : '\n')
const pairAt = (pairs: Pair[], path: JsonPath): Pair | undefined =>
  pairs.find((pair) => pair.path.length === path.length && startsWith(pair.path, path))

const renderKey = (path: JsonPath): string => path.map((key) => (/^[\w-]+$/.test(key) ? key : render(key))).join('.')
const renderPair = (path: JsonPath, value: unknown): string => `${renderKey(path)} = ${render(value)}`
const renderPairs = (table: object): string[] => Object.entries(table).map(([key, value]) => renderPair([key], value))

function render(value: unknown): string {
  if (Array.isArray(value)) return `[${value.map(render).join(', ')}]`
  if (isObject(value)) return `{ ${renderPairs(value).join(', ')} }`
  // JSON's escapes are TOML's too, but TOML also wants DEL escaped.
  return JSON.stringify(value).replaceAll('\u007f', '\\u007f')
}

function set(text: string, path: JsonPath, value: unknown): string {
  const { pairs } = outline(text)
  const old = pairAt(pairs, path)?.node.value
  if (old) {
    const keepsSingleQuotes = text[old.range[0]] === "'" && typeof value === 'string' && !/['\p{Cc}]/u.test(value)
    return replaceSpan(text, spanOf(old), keepsSingleQuotes ? `'${value}'` : render(value))
  }

  const parent = path.slice(0, -1)
  const sibling = pairs.findLast(
    (pair) => pair.depth <= parent.length && pair.path.length > parent.length && startsWith(pair.path, parent),
  )
  if (sibling) return addAfter(text, sibling, renderPair(path.slice(sibling.depth), value))

  const emptyTable = pairAt(pairs, parent)?.node.value
  if (emptyTable) return insertAt(text, emptyTable.range[0] + 1, renderPair(path.slice(-1), value))
  if (!isObject(value)) throw new SyntaxError(`there is no table "${parent.join('.')}"`)
  return appendTable(text, [`[${renderKey(path)}]`, ...renderPairs(value)])
}

function addAfter(text: string, { node }: Pair, added: string): string {
  const { start, end } = spanOf(node)
  if (node.parent.type === 'TOMLInlineTable') return insertAt(text, end, `, ${added}`)
  const indent = text.slice(text.lastIndexOf('\n', start) + 1, start).replace('\uFEFF', '')
  const lineEnd = end + text.slice(end).search(/\r?\n|$/)
  return insertAt(text, lineEnd, lineBreakOf(text) + indent + added)
}

function appendTable(text: string, lines: string[]): string {
  const eol = lineBreakOf(text)
  const table = lines.join(eol)
  if (text === '') return table + eol
  return text.endsWith('\n') ? text + eol + table + eol : text + eol + eol + table
}

/** What lies below a path can be spread over several tables and dotted keys. */
function remove(text: string, path: JsonPath): string {
  const { tables, pairs } = outline(text)
  const table = tables.find((table) => startsWith(table.path, path))
  if (table) return remove(removeLines(text, spanOf(table.node), /(?:\r?\n){0,2}[ \t]*$/), path)

  const node = pairs.find((pair) => startsWith(pair.path, path))?.node
  if (!node) return text
  const { parent } = node
  if (parent.type !== 'TOMLInlineTable') return remove(removeLines(text, spanOf(node), /(?:\r?\n)?[ \t]*$/), path)
  const members = { ...spanOf(parent), items: parent.body.map(spanOf) }
  return remove(removeItems(text, members, parent.body.indexOf(node), 1), path)
}

function removeLines(text: string, { start, end }: Span, spaceBefore: RegExp): string {
  return text.slice(0, start).replace(spaceBefore, '') + text.slice(end)
}

export const toml: Format = {
  parse: (text) => getStaticTOMLValue(parseTree(text)),
  render,
  set,
  remove,

  listAt(text, path) {
    const node = pairAt(outline(text).pairs, path)?.node.value
    return node?.type === 'TOMLArray' ? { ...spanOf(node), items: node.elements.map(spanOf) } : undefined
  },

  editObjects: (text, edits) => edits.reduce((edited, { path, apply }) => apply(edited, path), text),
}
