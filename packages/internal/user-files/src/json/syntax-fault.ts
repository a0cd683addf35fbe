import { printParseErrorCode } from 'jsonc-parser'

export function positionAt(text: string, offset: number): { line: number; column: number } {
  const lines = text.slice(0, offset).split(/\r\n?|\n/)
  return { line: lines.length, column: (lines.at(-1)?.length ?? 0) + 1 }
}

/** Shows one character at most: the rest of the line may be a secret. */
export function syntaxFault(text: string, { error, offset }: { error: number; offset: number }): string {
  const code = printParseErrorCode(error)
  if (code === 'InvalidEscapeCharacter' || code === 'InvalidUnicode') return 'a backslash in a string must be doubled'
  const point = text.codePointAt(offset)
  const name = point && point > 126 ? ` (U+${point.toString(16).toUpperCase().padStart(4, '0')})` : ''
  const found = point === undefined ? 'the end' : String.fromCodePoint(point) + name
  return `${code.replace(/\B[A-Z]/g, ' $&').toLowerCase()} at ${found}`
}
