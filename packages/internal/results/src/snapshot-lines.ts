// A browser snapshot is a tree of elements, one to a line:
//   - link "Kitchen" [ref=f1e7]     from Playwright
//   uid=3_7 link "Kitchen"          from Chrome DevTools

const REF = /\[ref=(\w+)\]|^ *uid=(\S+) /
/** The part of a ref that counts page loads or snapshots. It changes although the element does not. */
const PAGE_NUMBER = /(?<=\[ref=)f\d+(?=e\d)|(?<=^ *uid=)\d+(?=_)/
const ROLE = /^ *(?:- '?|uid=\S+ )(\w+)/
const NAMED_ELEMENT = new RegExp(String.raw`${ROLE.source} ("(?:[^"\\]|\\.)*")`)
/** Of a snapshot's lines, at least this many have a ref. */
const MIN_REF_SHARE = 0.25

/** `lines` may be a sample. */
export const isSnapshot = (lines: string[]): boolean =>
  lines.filter(refOf).length >= Math.max(1, lines.length * MIN_REF_SHARE)

export function refOf(line: string): string | undefined {
  const [, ref, uid] = REF.exec(line) ?? []
  return ref ?? uid
}

export const withoutRef = (line: string): string => line.replace(REF, '')

export const withoutPageNumber = (line: string): string => line.replace(PAGE_NUMBER, '')

export const indentOf = (line = ''): number => line.length - line.trimStart().length

export const roleOf = (line: string): string | undefined => ROLE.exec(line)?.[1]

/** The name is in quotes. */
export function namedElementOf(line: string): { role: string; name: string } | undefined {
  const [, role, name] = NAMED_ELEMENT.exec(line) ?? []
  return role && name ? { role, name } : undefined
}
