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

// A huge text is quicker to walk than to split.

/** The position of the line break, or of the text's end. */
export function lineEnd(text: string, start: number): number {
  const end = text.indexOf('\n', start)
  return end === -1 ? text.length : end
}

export function countLines(text: string): number {
  let count = 1
  for (let end = lineEnd(text, 0); end + 1 < text.length; end = lineEnd(text, end + 1)) count++
  return count
}

/** Where the line starts that is `count` lines below the one at `start`. */
export function startBelow(text: string, start: number, count: number): number {
  let at = start
  for (let left = count; left > 0 && at < text.length; left--) at = lineEnd(text, at) + 1
  return at
}

/** Where the line starts that is `count` lines above the one at `start`. */
export function startAbove(text: string, start: number, count: number): number {
  let at = start
  for (let left = count; left > 0; left--) at = text.slice(0, at - 1).lastIndexOf('\n') + 1
  return at
}
