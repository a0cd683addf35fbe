// A browser snapshot is a tree of elements, one to a line:
//   - link "Kitchen" [ref=f1e7]     from Playwright
//   uid=3_7 link "Kitchen"          from Chrome DevTools

const REF = /\b(?:ref|uid)=(\w+)/
/** The part of a ref that counts page loads or snapshots. It changes although the element does not. */
const PAGE_NUMBER = /(?<=\[ref=)f\d+(?=e\d)|(?<=^ *uid=)\d+(?=_)/
const NAMED_ELEMENT = /^ *(?:- '?|uid=\w+ )(\w+) ("(?:[^"\\]|\\.)*")/

export const refOf = (line: string): string | undefined => REF.exec(line)?.[1]

export const withoutPageNumber = (line: string): string => line.replace(PAGE_NUMBER, '')

export const indentOf = (line: string): number => line.length - line.trimStart().length

/** The name is in quotes. */
export function namedElementOf(line: string): { role: string; name: string } | undefined {
  const [, role, name] = NAMED_ELEMENT.exec(line) ?? []
  return role && name ? { role, name } : undefined
}
