import { indentOf, namedElementOf, refOf } from '../snapshot-lines.js'
import { Tally } from '../tally.js'
import type { Run } from './find-folds.js'

const MAX_ROLES = 3
const MAX_NAMES = 8
const MAX_NAME_LENGTH = 40

/** The most frequent first, as in `80 link, 2 button`. */
function countRoles(roles: string[]): string {
  const counts = new Tally()
  for (const role of roles) counts.add(role)
  const frequent = counts.commonestFirst.slice(0, MAX_ROLES)
  return frequent.map(([role, count]) => `${count} ${role}`).join(', ')
}

function listNames(names: string[]): string {
  const short = [...new Set(names)].filter((name) => name.length <= MAX_NAME_LENGTH)
  const listed = short.slice(0, MAX_NAMES)
  return listed.length < new Set(names).size ? [...listed, '…'].join(' ') : listed.join(' ')
}

/** Stands for a run, and says enough of it for a reader who never saw the last snapshot. */
export function foldLine(allLines: string[], { start, end }: Run): string {
  const lines = allLines.slice(start, end)
  const outermostFirst = lines.toSorted((a, b) => indentOf(a) - indentOf(b))
  const elements = outermostFirst.flatMap((line) => namedElementOf(line) ?? [])
  const refs = lines.flatMap((line) => refOf(line) ?? [])
  const parts = [
    `Lines ${start + 1}-${end} not shown, unchanged`,
    refs.length > 0 ? `refs ${refs[0]} to ${refs.at(-1)}` : '',
    countRoles(elements.map(({ role }) => role)),
    listNames(elements.map(({ name }) => name)),
  ]
  return `${' '.repeat(indentOf(lines[0] ?? ''))}[${parts.filter(Boolean).join('; ')}]`
}
