import { getNodeValue, type Node, type ParseError, parseTree, printParseErrorCode } from 'jsonc-parser'

export type JsonPath = readonly string[]

/** A member of an object: the node of `"key": value`, and of the value. */
export interface Member {
  node: Node
  value: Node
}

export const endOf = (node: Node): number => node.offset + node.length

/** A byte order mark is read as a space, so that offsets hold. An error shows no text, which may be a secret. */
function parseValue(text: string): Node | undefined {
  const errors: ParseError[] = []
  const root = parseTree(text.replace(/^\uFEFF/, ' '), errors, { allowTrailingComma: true, allowEmptyContent: true })
  const [error] = errors
  if (error) {
    const cause = printParseErrorCode(error.error).replace(/\B[A-Z]/g, ' $&')
    throw new SyntaxError(`line ${text.slice(0, error.offset).split(/\r\n?|\n/).length}: ${cause.toLowerCase()}`)
  }
  return root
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
