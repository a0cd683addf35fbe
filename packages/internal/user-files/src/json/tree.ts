import { getNodeValue, type Node, type ParseError, parseTree } from 'jsonc-parser'
import { checkDepth } from './depth.js'
import { positionAt, syntaxFault } from './syntax-fault.js'

export type JsonPath = readonly string[]

/** A member of an object: the node of `"key": value`, and of the value. */
export interface Member {
  node: Node
  value: Node
}

export const endOf = (node: Node): number => node.offset + node.length

/** A byte order mark is read as a space, so that offsets hold. */
export function parseValue(text: string): Node | undefined {
  checkDepth(text)
  const errors: ParseError[] = []
  const root = parseTree(text.replace(/^\uFEFF/, ' '), errors, { allowTrailingComma: true, allowEmptyContent: true })
  if (errors[0]) throw syntaxError(text, errors[0])
  return root
}

function syntaxError(text: string, error: ParseError): SyntaxError {
  const { line, column } = positionAt(text, error.offset)
  return new SyntaxError(`line ${line}, column ${column}: ${syntaxFault(text, error)}`)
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
