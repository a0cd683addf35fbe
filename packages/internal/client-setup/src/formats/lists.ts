// Lists are written alike in JSON and in TOML.
import { insertAt, type ListSpan, replaceSpan } from './format.js'

const UP_TO_COMMA = /^(?:\s|(?:\/\/|#).*\r?\n|\/\*(?:[^*]|\*(?!\/))*\*\/)*,/

/** Adds items at the start: each on a line of its own, if the first item is. */
export function prependItems(text: string, list: ListSpan, rendered: string[]): string {
  const [first] = list.items
  if (!first) return insertAt(text, list.start + 1, rendered.join(', '))
  const separator = `,${/\r?\n[ \t]*$/.exec(text.slice(list.start, first.start))?.[0] ?? ' '}`
  return insertAt(text, first.start, rendered.map((item) => item + separator).join(''))
}

/** Removes `count` items from `index` on, with their commas. Comments around them stay. */
export function removeItems(text: string, list: ListSpan, index: number, count: number): string {
  const [first, last] = [list.items[index], list.items[index + count - 1]]
  if (count === 0 || !first || !last) return text
  const afterComma = (offset: number): number | undefined => {
    const found = UP_TO_COMMA.exec(text.slice(offset, list.end))
    return found ? offset + found[0].length : undefined
  }
  const ownComma = afterComma(last.end)
  if (ownComma && last !== list.items.at(-1)) {
    return text.slice(0, first.start) + text.slice(ownComma).trimStart()
  }

  // The space before the last item goes with it, unless it ends a comment that would swallow the bracket.
  const previous = list.items[index - 1]
  const before = text.slice(0, first.start)
  const after = text.slice(ownComma ?? last.end)
  const gap = text.slice(previous?.end ?? list.start + 1, first.start)
  const hasComment = /[^\s,]/.test(gap)
  if (!previous && !hasComment) return before.trimEnd() + (gap === '' ? after : after.trimStart())
  const edited = (hasComment ? before : before.trimEnd()) + after
  const spareComma = previous && !ownComma ? afterComma(previous.end) : undefined
  return spareComma ? replaceSpan(edited, { start: spareComma - 1, end: spareComma }) : edited
}
