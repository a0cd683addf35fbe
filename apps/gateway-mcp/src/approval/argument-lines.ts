// A call's arguments as the user reads them. A model wrote them, so each value stays JSON on a line that is indented:
// no text in it can pass for another argument, or for a part of the question.
import { type JsonObject, membersOf, stringifyJson } from '@sluice-mcp/wire'

/** Claude Code shows four lines of a question, each cut at the terminal's edge. The first names the tool. */
const SHORT_LINES = 3
const WIDTH = 72
const MAX_LINES = 40
const MAX_ARGUMENT_LENGTH = 2000

const INDENT = '  '
const CONTINUED = '  ↳ '

/** Control characters, and those that hide or reorder text, become escapes. */
export const visible = (text: string): string =>
  text.replace(/[\p{Cc}\p{Cf}\p{Cs}\p{Zl}\p{Zp}]/gu, (character) => `\\u{${character.codePointAt(0)?.toString(16)}}`)

export function argumentLines(args: JsonObject): { lines: string[]; isShort: boolean } {
  const pairs = pairsOf(args)
  if (pairs.length === 0) return { lines: [`${INDENT}No arguments.`], isShort: true }
  // The shortest first, so that a long one cannot push the others out of sight.
  const byLength = pairs.toSorted((a, b) => a.length - b.length)
  const packed = pack(byLength.map(withoutMiddle))
  const layouts = [pairs.slice(0, SHORT_LINES + 1).map(withoutMiddle), packed].map((lines) => lines.flatMap(wrap))
  const short = layouts.find((lines) => lines.length <= SHORT_LINES && lines.every(fitsTheWidth))
  if (short) return { lines: short, isShort: true }

  const more = packed.length > MAX_LINES ? [`… and ${packed.length - MAX_LINES} more lines`] : []
  return { lines: [...packed.slice(0, MAX_LINES), ...more].map((line) => INDENT + line), isShort: false }
}

export const wholeArguments = (args: JsonObject): string => pairsOf(args).join('\n')

/** `name: value`, from the very text that the server will get. */
function pairsOf(args: JsonObject): string[] {
  const json = stringifyJson(args)
  return [...membersOf(json, 0)].map(({ key = '', start, end }) => {
    const name = key.replace(/^"([\w$-]+)"$/, '$1')
    return visible(`${name}: ${json.slice(start, end)}`)
  })
}

function withoutMiddle(pair: string): string {
  if (pair.length <= MAX_ARGUMENT_LENGTH) return pair
  const half = MAX_ARGUMENT_LENGTH / 2
  return visible(`${pair.slice(0, half)} […${pair.length - 2 * half} characters…] ${pair.slice(-half)}`)
}

/** Several short arguments share a line. */
const pack = (pairs: string[]): string[] => fill(pairs, ', ')

/** Breaks at spaces only, so that a path or a URL stays in one piece. */
const wrap = (line: string): string[] =>
  fill(line.split(' '), ' ').map((part, at) => (at === 0 ? INDENT : CONTINUED) + part)

function fill(pieces: string[], separator: string): string[] {
  const lines: string[] = []
  for (const piece of pieces) {
    const joined = `${lines.at(-1)}${separator}${piece}`
    if (lines.length > 0 && joined.length <= WIDTH - CONTINUED.length) lines[lines.length - 1] = joined
    else lines.push(piece)
  }
  return lines
}

/** A character beyond Latin and Cyrillic may take two columns. */
const fitsTheWidth = (line: string): boolean => line.replace(/[\u1100-\uffff]/g, '..').length <= WIDTH + 1
