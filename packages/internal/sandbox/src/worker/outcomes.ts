// Models wrap their work in a function, and call it without `await`. QuickJS does not report a rejection that nobody
// handles, so that function's value and its errors would be lost.
import { type AnyNode, type CallExpression, type Program, parse } from 'acorn'
import { simple as walk } from 'acorn-walk'

/** The script's name for the function that is given each value which it drops. */
export const WATCH = '__watch'

const AS_FUNCTION_BODY = {
  ecmaVersion: 'latest',
  allowAwaitOutsideFunction: true,
  allowReturnOutsideFunction: true,
} as const

/** Watching slows a loop, and code that only reads a stored result has no promise to drop. */
const MAKES_PROMISES = /\b(?:async|call|search)\b/

type Insertion = [position: number, text: string]

/** Returns a last call of the script's own function, and watches every other call that is a whole statement. */
export function keepingOutcomes(body: string): string {
  const insertions: Insertion[] = []
  const watches = MAKES_PROMISES.test(body)
  try {
    const program = parse(body, AS_FUNCTION_BODY)
    const last = program.body.findLast(({ type }) => type !== 'FunctionDeclaration' && type !== 'EmptyStatement')
    walk(program, {
      ExpressionStatement(statement) {
        const { expression } = statement
        if (statement === last && runsOwnFunction(expression, program)) insertions.push([statement.start, 'return '])
        else if (watches && expression.type === 'CallExpression') insertions.push(...watched(expression))
      },
    })
  } catch {
    return body // The engine says what is wrong with it.
  }
  insertions.sort(([a], [b]) => a - b)
  const pieces = insertions.map(([position, text], at) => text + body.slice(position, insertions[at + 1]?.[0]))
  return body.slice(0, insertions[0]?.[0]) + pieces.join('')
}

const watched = ({ start, end }: CallExpression): Insertion[] => [
  [start, ` ${WATCH}(`],
  [end, ')'],
]

/** Such as `main()`, `await main().catch(console.error)` or `(async () => {…})()`. */
function runsOwnFunction(node: AnyNode, program: Program): boolean {
  if (node.type === 'AwaitExpression') return runsOwnFunction(node.argument, program)
  if (node.type !== 'CallExpression') return false
  const { callee } = node
  if (callee.type === 'MemberExpression') return runsOwnFunction(callee.object, program)
  if (callee.type === 'Identifier') return program.body.some((statement) => declares(statement, callee.name))
  return callee.type === 'ArrowFunctionExpression' || callee.type === 'FunctionExpression'
}

function declares(statement: AnyNode, name: string): boolean {
  if (statement.type === 'FunctionDeclaration') return statement.id?.name === name
  if (statement.type !== 'VariableDeclaration') return false
  return statement.declarations.some(({ id }) => id.type === 'Identifier' && id.name === name)
}
