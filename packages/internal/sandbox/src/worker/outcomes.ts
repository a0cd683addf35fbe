// Models wrap their work in async functions, and call them without `await`. Their values and errors would be lost.
import { type AnyNode, type BlockStatement, type Program, parse } from 'acorn'
import { simple as walk } from 'acorn-walk'

/** The script's name for its `GuestPromises`. */
export const PROMISES = '__promises'

const WATCH_FUNCTION = `${PROMISES}.watchFunction`
const WATCH_METHODS = `${PROMISES}.watchMethods`
const WATCH_CLASS = `static { ${WATCH_METHODS}(this); ${WATCH_METHODS}(this.prototype) }`

const AS_FUNCTION_BODY = {
  ecmaVersion: 'latest',
  allowAwaitOutsideFunction: true,
  allowReturnOutsideFunction: true,
} as const

type Insertion = [position: number, text: string]

/** Has each async function watched, and returns a last call that starts the script's own function. */
export function keepingOutcomes(body: string): string {
  const insertions: Insertion[] = []
  try {
    // Without its semicolon, a statement that now ends in a bracket could run on into the next line.
    const semicolons: Insertion[] = []
    const program = parse(body, { ...AS_FUNCTION_BODY, onInsertedSemicolon: (at) => semicolons.push([at, ';']) })
    insertions.push(...watching(program, body), ...semicolons)
    const last = program.body.findLast(({ type }) => type !== 'FunctionDeclaration' && type !== 'EmptyStatement')
    if (last?.type === 'ExpressionStatement' && startsOwnFunction(last.expression, program)) {
      insertions.push([last.start, 'return '])
    }
  } catch {
    return body // The engine says what is wrong with it.
  }
  insertions.sort(([a], [b]) => a - b)
  const pieces = insertions.map(([position, text], at) => text + body.slice(position, insertions[at + 1]?.[0]))
  return body.slice(0, insertions[0]?.[0]) + pieces.join('')
}

function watching(program: Program, body: string): Insertion[] {
  const insertions: Insertion[] = []
  const wrap = (name: string, { start, end }: AnyNode): void => void insertions.push([start, ` ${name}(`], [end, ')'])
  const wrapIfAsync = (node: AnyNode): void => {
    // A method's function starts at its parameters.
    if (isAsync(node) && body.startsWith('async', node.start)) wrap(WATCH_FUNCTION, node)
  }
  const replaceDeclared = ({ body: statements }: Program | BlockStatement): void => {
    // A declared function can be called from the top of its block.
    const top = statements.find((statement) => !('directive' in statement))?.start ?? 0
    for (const statement of statements) {
      if (statement.type !== 'FunctionDeclaration' || !isAsync(statement)) continue
      const { name } = statement.id
      insertions.unshift([top, `${name} = ${WATCH_FUNCTION}(${name});`])
    }
  }
  walk(program, {
    ArrowFunctionExpression: wrapIfAsync,
    FunctionExpression: wrapIfAsync,
    Program: replaceDeclared,
    BlockStatement: replaceDeclared,
    ObjectExpression(node) {
      if (node.properties.some(isAsyncMethod)) wrap(WATCH_METHODS, node)
    },
    ClassBody(node) {
      if (node.body.some(isAsyncMethod)) insertions.push([node.start + 1, WATCH_CLASS])
    },
  })
  return insertions
}

const isAsync = (node: AnyNode): boolean => 'async' in node && node.async && !node.generator

const isAsyncMethod = (node: AnyNode): boolean =>
  (node.type === 'MethodDefinition' || (node.type === 'Property' && node.method)) && isAsync(node.value)

/** Such as `main()`, `await main().catch(console.error)` or `(async () => {…})()`, but not `save(note)`. */
function startsOwnFunction(node: AnyNode, program: Program): boolean {
  if (node.type === 'AwaitExpression') return startsOwnFunction(node.argument, program)
  if (node.type !== 'CallExpression') return false
  const { callee } = node
  if (callee.type === 'MemberExpression') return startsOwnFunction(callee.object, program)
  if (callee.type !== 'Identifier')
    return callee.type === 'ArrowFunctionExpression' || callee.type === 'FunctionExpression'
  return node.arguments.length === 0 && program.body.some((statement) => declares(statement, callee.name))
}

function declares(statement: AnyNode, name: string): boolean {
  if (statement.type === 'FunctionDeclaration') return statement.id?.name === name
  if (statement.type !== 'VariableDeclaration') return false
  return statement.declarations.some(({ id }) => id.type === 'Identifier' && id.name === name)
}
