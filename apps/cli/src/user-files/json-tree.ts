import { getNodeValue, type Node, type ParseError, parseTree, printParseErrorCode } from 'jsonc-parser'

export type JsonPath = readonly string[]

/** A member of an object: the node of `"key": value`, and of the value. */
export interface Member {
  node: Node
  value: Node
}

export const endOf = (node: Node): number => node.offset + node.length

/** A byte order mark is read as a space, so that offsets hold. */
export function parseValue(text: string): Node | undefined {
  const errors: ParseError[] = []
  const root = parseTree(text.replace(/^\uFEFF/, ' '), errors, { allowTrailingComma: true, allowEmptyContent: true })
  if (errors[0]) throw syntaxError(text, errors[0])
  return root
}

/** Shows one character at most: the rest of the line may be a secret. */
function syntaxError(text: string, { error, offset }: ParseError): SyntaxError {
  const lines = text.slice(0, offset).split(/\r\n?|\n/)
  const cause = printParseErrorCode(error)
    .replace(/\B[A-Z]/g, ' $&')
    .toLowerCase()
  const point = text.codePointAt(offset)
  const name = point && point > 126 ? ` (U+${point.toString(16).toUpperCase().padStart(4, '0')})` : ''
  const found = point === undefined ? 'the end' : String.fromCodePoint(point) + name
  return new SyntaxError(`line ${lines.length}, column ${(lines.at(-1)?.length ?? 0) + 1}: ${cause} at ${found}`)
}

export function parseObject(text: string): Node | undefined {
  const root = parseValue(text)
  if (root && root.type !== 'object') throw new SyntaxError('expected an object')
  return root
}

export function memberOf(object: Node, key: string): Member | undefined {
  const [node, repeated] = object.children?.filter((member) => member.children?.[0]?.value === key) ?? []
  // Parsers differ in which of the two they take.
  if (repeated) throw new SyntaxError(`"${key}" is given twice`)
  const value = node?.children?.[1]
  return node && value && { node, value }
}

export function memberAt(root: Node | undefined, [key = '', ...rest]: JsonPath): Member | undefined {
  const member = root?.type === 'object' ? memberOf(root, key) : undefined
  return member && rest.length > 0 ? memberAt(member.value, rest) : member
}

export function valueIn(text: string): unknown {
  const root = parseValue(text)
  return root && getNodeValue(root)
}
