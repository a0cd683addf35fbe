import { cut } from '../../cut.js'
import { Tally } from '../../tally.js'
import { type Kind, MAX_ENTRIES, type PreviewEntry, sampleOf, startOf } from '../sketch.js'

/** As `git status -s` and `git diff --name-status` print it, with a renamed file's old name. */
const GIT_STATUS = /^ ?([AMDRCTU?]{1,2})\d{0,3}[ \t]{1,2}(?:.*(?:\t| -> ))?/
/** A name alone, after a mark such as `[FILE]`, or before a match as `grep -n` prints it. */
const NAME_LINE = /^(?:\[(?:FILE|DIR)\] ([^\t]+)$|((?:[A-Z]:)?[^\s:][^\t:]*)(?:$|(:\d+:)))/
/** Unlike a sentence, it has a slash before any space, and few spaces after. */
const SURE_PATH = /^[^\s,;]*[/\\][^\s,;]*(?: \S+){0,2}$/
/** Enough for a line among sure paths. */
const LIKELY_PATH = /^\S*\w$|^\S*[/\\]|\.\w{1,5}$/
const MIN_PATH_SHARE = 0.8
const MIN_LINES = 20
/** Folders are opened until there are this many to show. */
const ENOUGH_FOLDERS = 8
const MAX_DEPTH = 3

/** A list of files, or of matches in files: its folders and extensions, with counts. */
export const fileList: Kind = (lines) => {
  const sample = sampleOf(lines)
  const sureCount = sample.filter((line) => listedIn(line)?.isSure).length
  if (lines.length < MIN_LINES || sureCount <= sample.length * MIN_PATH_SHARE) return undefined
  const folders = new Map<string, Folder>()
  const extensions = new Tally()
  const statuses = new Tally()
  const counts = new Tally()
  lines.forEach((line, at) => {
    const listed = listedIn(startOf(line))
    if (line.trim()) counts.add(listed?.noun ?? 'more without a path')
    if (!listed) return
    const { path, status } = listed
    const nameAt = Math.max(path.lastIndexOf('/'), path.lastIndexOf('\\')) + 1
    const dotAt = path.lastIndexOf('.')
    if (dotAt > nameAt) extensions.add(path.slice(dotAt))
    if (status) statuses.add(status)
    addTo(folders, path.slice(0, nameAt), { at, count: 1 })
  })
  const root = commonStart([...folders.keys()])
  const groups = groupsUnder(root, folders)
  const entries = [...groups]
    .sort(([, a], [, b]) => b.count - a.count)
    .slice(0, MAX_ENTRIES)
    .map(([name, { at, count }]): PreviewEntry => ({ at, text: `${cut(name || './', 60)} ×${count}`, isListed: true }))
  const [most, ...others] = counts.commonestFirst.map(([noun, count]) => `${count} ${noun}`)
  const tallies = [statuses, extensions].filter(({ size }) => size > 0).map((tally) => ({ text: tally.print(8) }))
  return {
    title: [`${most}${root && ` under ${cut(root, 100)}`}, by folder`, ...others].join(', and '),
    entries: [{ text: `Such as ${cut(lines[1] ?? '', 160)}` }, ...tallies, ...entries],
    listed: { noun: 'folders', total: groups.size },
  }
}

function listedIn(line: string): { path: string; noun: string; status?: string; isSure: boolean } | undefined {
  const [lead = '', status] = GIT_STATUS.exec(line) ?? []
  const [, marked, path = marked, lineNumber] = NAME_LINE.exec(line.slice(lead.length)) ?? []
  if (path === undefined || !(marked || LIKELY_PATH.test(path))) return undefined
  const isSure = marked !== undefined || SURE_PATH.test(path)
  return { path, noun: lineNumber ? 'matches in files' : 'paths', status, isSure }
}

interface Folder {
  /** The index of its first line. */
  at: number
  count: number
}

function addTo(folders: Map<string, Folder>, name: string, { at, count }: Folder): void {
  const known = folders.get(name)
  if (known) known.count += count
  else folders.set(name, { at, count })
}

const stepsOf = (folder: string): string[] => folder.split(/(?<=[/\\])/)

function commonStart(folders: string[]): string {
  const steps = stepsOf(folders[0] ?? '')
  for (const folder of folders) while (!folder.startsWith(steps.join(''))) steps.pop()
  return steps.join('')
}

function groupsUnder(root: string, folders: Map<string, Folder>): Map<string, Folder> {
  for (let depth = 1; ; depth++) {
    const groups = new Map<string, Folder>()
    for (const [name, folder] of folders)
      addTo(groups, stepsOf(name.slice(root.length)).slice(0, depth).join(''), folder)
    if (groups.size >= ENOUGH_FOLDERS || depth === MAX_DEPTH) return groups
  }
}
