// Models wrap their work in async functions, and call them without `await`. Their values and errors would be lost.
import { type AnyNode, type Function as FunctionNode, type Program, parse, type Token } from 'acorn'
import { ancestor as walk } from 'acorn-walk'

/** The script's name for the function that watches a promise. */
export const WATCH = '__watch'

const ARGS = '(...__args)'

const AS_FUNCTION_BODY = {
  ecmaVersion: 'latest',
  allowAwaitOutsideFunction: true,
  allowReturnOutsideFunction: true,
} as const

type Insertion = [position: number, text: string]

/** Has the promises that the script makes watched, and returns a last call that starts its own function. */
export function keepingOutcomes(body: string): string {
  const insertions: Insertion[] = []
  try {
    const tokens: Token[] = []
    // Without its semicolon, a statement that now ends in a bracket could run on into the next line.
    const semicolons: Insertion[] = []
    const program = parse(body, {
      ...AS_FUNCTION_BODY,
      onToken: tokens,
      onInsertedSemicolon: (position) => semicolons.push([position, ';']),
    })
    const last = program.body.findLast(({ type }) => type !== 'FunctionDeclaration' && type !== 'EmptyStatement')
    if (last?.type === 'ExpressionStatement' && startsOwnFunction(last.expression, program)) {
      insertions.push([last.start, 'return '])
    }
    insertions.push(...watching(program, tokens, body), ...semicolons)
  } catch {
    return body // The engine says what is wrong with it.
  }
  insertions.sort(([a], [b]) => a - b)
  const pieces = insertions.map(([position, text], at) => text + body.slice(position, insertions[at + 1]?.[0]))
  return body.slice(0, insertions[0]?.[0]) + pieces.join('')
}

/**
 * Each async function keeps its place and name, and becomes a plain one around an async arrow:
 * `async function save(note) {…}` turns into `function save(...args) { return watch((async (note) => {…})(...args)) }`.
 */
function watching(program: Program, tokens: Token[], body: string): Insertion[] {
  const indexAt = new Map(tokens.map(({ start }, index) => [start, index]))
  const tokenBefore = ({ start }: AnyNode): Token => tokens[(indexAt.get(start) as number) - 1] as Token
  function nextToken(text: string, { start }: AnyNode | FunctionNode): Token {
    let index = indexAt.get(start) as number
    while (body.slice(tokens[index]?.start, tokens[index]?.end) !== text) index++
    return tokens[index] as Token
  }

  const insertions: Insertion[] = []
  walk(program, {
    NewExpression({ callee, start, end }) {
      if (callee.type === 'Identifier' && callee.name === 'Promise') insertions.push([start, ` ${WATCH}(`], [end, ')'])
    },
    Function(node, _, ancestors) {
      if (!node.async || node.generator) return
      if (node.type === 'ArrowFunctionExpression') {
        insertions.push([node.start, `${ARGS} => ${WATCH}((`], [node.end, `)${ARGS})`])
        return
      }
      const parameters = nextToken('(', node)
      const isMethod = parameters.start === node.start
      const keyword = nextToken('async', isMethod ? (ancestors.at(-2) as AnyNode) : node)
      insertions.push(
        [keyword.start, ' /*'],
        [keyword.end, '*/'],
        [parameters.start, `${ARGS} { return ${WATCH}((async `],
        [tokenBefore(node.body).end, ' =>'],
        [node.end, `)${ARGS}) }`],
      )
    },
  })
  return insertions
}

/** Such as `go()`, `await main(ids).catch(console.error)` or `(async () => {…})()`, but not `save(note)`. */
function startsOwnFunction(node: AnyNode, program: Program): boolean {
  if (node.type === 'AwaitExpression') return startsOwnFunction(node.argument, program)
  if (node.type !== 'CallExpression') return false
  const { callee } = node
  if (callee.type === 'MemberExpression') return startsOwnFunction(callee.object, program)
  if (callee.type !== 'Identifier')
    return callee.type === 'ArrowFunctionExpression' || callee.type === 'FunctionExpression'
  const isStart = node.arguments.length === 0 || callee.name === 'main' || callee.name === 'run'
  return isStart && program.body.some((statement) => declares(statement, callee.name))
}

function declares(statement: AnyNode, name: string): boolean {
  if (statement.type === 'FunctionDeclaration') return statement.id?.name === name
  if (statement.type !== 'VariableDeclaration') return false
  return statement.declarations.some(({ id }) => id.type === 'Identifier' && id.name === name)
}
