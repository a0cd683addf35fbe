// jsonc-parser's own `modify` reformats the neighbours of what it changes, and drops their comments.
import { createScanner, type Node } from 'jsonc-parser'
import { endOf, type JsonPath, memberAt, memberOf, parseObject } from './tree.js'

/** JSON text that is written as it is, comments and all. */
export class RawJson {
  constructor(readonly text: string) {}
}

const splice = (text: string, from: number, to: number, added = ''): string =>
  text.slice(0, from) + added + text.slice(to)
const lineBreakOf = (text: string): string => /\r\n?|\n/.exec(text)?.[0] ?? '\n'

/** The text of a member's value, comments and all. */
export function memberText(text: string, path: JsonPath): string | undefined {
  const value = memberAt(parseObject(text), path)?.value
  return value && text.slice(value.offset, endOf(value))
}

/** Sets one member in the file's own layout, adding the objects above it. Throws SyntaxError for a broken text. */
export function setMember(text: string, path: JsonPath, value: unknown): string {
  const root = parseObject(text)
  const eol = lineBreakOf(text)
  if (!root) return setMember(`${text}${/(?:^\uFEFF?|[\r\n])$/.test(text) ? '' : eol}{}${eol}`, path, value)

  const [first] = root.children ?? []
  // The text may be an object cut from a deeper place.
  const margin = indentAt(text, endOf(root) - 1)?.length
  const unit = first ? (indentAt(text, first.offset)?.slice(margin) ?? '') : '  '
  const render = (content: unknown, indent: string | undefined): string =>
    content instanceof RawJson
      ? content.text
      : JSON.stringify(content, null, indent === undefined ? '' : unit).replaceAll('\n', eol + indent)

  const [key = '', parents] = [path.at(-1), path.slice(0, -1)]
  const parent = parents.length > 0 ? memberAt(root, parents)?.value : root
  if (!parent) return setMember(setMember(text, parents, {}), path, value)
  if (parent.type !== 'object') throw new SyntaxError(`"${parents.join('.')}" is not an object`)
  const old = memberOf(parent, key)
  if (old) return splice(text, old.value.offset, endOf(old.value), render(value, indentAt(text, old.node.offset)))

  const member = (indent?: string): string =>
    `${indent === undefined ? '' : eol + indent}${JSON.stringify(key)}: ${render(value, indent)}`
  const last = parent.children?.at(-1)
  if (last) {
    const comma = commaAfter(text, last)
    const end = comma === undefined ? endOf(last) : comma + 1
    const lineEnd = endOfLine(text, end)
    const indent = lineEnd === undefined ? undefined : indentAt(text, last.offset)
    const at = indent === undefined ? end : (lineEnd ?? end)
    if (comma !== undefined) return splice(text, at, at, `${member(indent)},`)
    return splice(splice(text, at, at, member(indent)), end, end, ',')
  }
  const inside = parent.offset + 1
  const outer = parent.parent ? indentAt(text, parent.parent.offset) : ''
  if (outer === undefined) return splice(text, inside, inside, member())
  const at = endOfLine(text, inside)
  if (at !== undefined) return splice(text, at, at, member(outer + unit))
  return splice(text, inside, inside, member(outer + unit) + eol + outer)
}

/** Removes one member and its comma. Comments outside the member stay. */
export function removeMember(text: string, path: JsonPath): string {
  const node = memberAt(parseObject(text), path)?.node
  if (!node?.parent) return text
  const own = commaAfter(text, node)
  const previous = node.parent.children?.at(-2)
  const earlier = own === undefined && previous ? commaAfter(text, previous) : undefined

  let edited = own === undefined ? text : splice(text, own, own + 1)
  const indent = indentAt(text, node.offset)
  const alone = indent !== undefined && /^[ \t]*[\r\n]/.test(edited.slice(endOf(node)))
  const line = node.offset - (indent?.length ?? 0)
  const from = alone ? line - (text.endsWith('\r\n', line) ? 2 : 1) : node.offset
  edited = splice(edited, from, endOf(node))
  if (earlier !== undefined) return splice(edited, earlier, earlier + 1)

  const inside = node.parent.offset + 1
  return splice(edited, inside, inside + (/^\s*(?=\})/.exec(edited.slice(inside))?.[0].length ?? 0))
}

/** The indentation before an offset, if nothing else is before it on its line. */
function indentAt(text: string, offset: number): string | undefined {
  let start = offset
  while (text[start - 1] === ' ' || text[start - 1] === '\t') start--
  return text[start - 1] === '\n' || text[start - 1] === '\r' ? text.slice(start, offset) : undefined
}

/** Where the line ends, if only comments follow on it. */
function endOfLine(text: string, offset: number): number | undefined {
  const rest = /^(?:[ \t]|\/\*(?:(?!\*\/)[^\r\n])*\*\/)*(?:\/\/[^\r\n]*)?(?=[\r\n])/.exec(text.slice(offset))
  return rest ? offset + rest[0].length : undefined
}

function commaAfter(text: string, node: Node): number | undefined {
  const scanner = createScanner(text, true)
  scanner.setPosition(endOf(node))
  scanner.scan()
  return text[scanner.getTokenOffset()] === ',' ? scanner.getTokenOffset() : undefined
}
