import type { Failure, Start } from '../messages.js'
import { keepingOutcomes, WATCH } from './outcomes.js'

export const SCRIPT_FILE = 'script.js'

const FENCED = /^(\s*)```\w*(\r?\n[\s\S]*\n)```\s*$/
const SHEBANG = /^\uFEFF?#!/
const FRAME = /\bscript\.js:(\d+)/
const MISSING = /^ReferenceError: .* is not defined$|could not load module/
const IMPORT = /^\s*(import|export)\b/

/** Wraps the script without moving any of its lines. Models fence their code, and files start with `#!`. */
export function functionSource(code: string): string {
  const body = code.replace(FENCED, '$1$2').replace(SHEBANG, '//')
  return `(async function (${WATCH}) {${keepingOutcomes(body)}\n})`
}

/** Finds the script's own line in a stack trace, and says what there is when it asked for something else. */
export function locate({ code, inputs }: Pick<Start, 'code' | 'inputs'>, message: string, stack: string): Failure {
  const lines = code.trimEnd().split('\n')
  const found = FRAME.exec(stack)?.[1]
  // An unclosed bracket is noticed in the wrapper, after the last line.
  const line = found === undefined ? undefined : Math.min(Number(found), lines.length)
  const wantsMore =
    MISSING.test(message) || (message.startsWith('SyntaxError') && IMPORT.test(lines[(line ?? 0) - 1] ?? ''))
  const tools = inputs ? '' : ', call, search'
  const hint = wantsMore ? `. A script has plain JavaScript${tools} and console.log; no modules, timers or I/O.` : ''
  return { message: message + hint, line }
}
