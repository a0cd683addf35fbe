/** Past this, the rest of a text counts as one line. */
export const MAX_LINES = 5_000_000

/** A final line break starts no line. A carriage return stays at the end of its line. */
export function splitLines(text: string): string[] {
  const lines = text.split('\n', MAX_LINES)
  if (lines.length < MAX_LINES) {
    if (lines.length > 1 && lines.at(-1) === '') lines.pop()
    return lines
  }
  lines.pop()
  lines.push(text.slice(lines.reduce((length, line) => length + line.length + 1, 0)))
  return lines
}
