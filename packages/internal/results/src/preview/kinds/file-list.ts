import { cut } from '../../cut.js'
import { Tally } from '../../tally.js'
import { type Kind, MAX_ENTRIES, type PreviewEntry, sampleOf, shareMatching } from '../sketch.js'

/** A path alone, after a mark such as `[FILE]`, or before a match as `grep -n` prints it. */
const PATH_LINE = /^(?:\[(?:FILE|DIR)\] ([^\t]+)$|((?:[A-Z]:)?[^\s:]*[/\\][^\s:]*(?: [^\s:]+){0,2})(?:$|(:\d+:)))/
const MIN_PATH_SHARE = 0.8
const MIN_LINES = 20
/** Folders are opened until there are this many to show. */
const ENOUGH_FOLDERS = 8
const MAX_DEPTH = 3

/** A list of files, or of matches in files: its folders and extensions, with counts. */
export const fileList: Kind = (lines) => {
  if (lines.length < MIN_LINES || shareMatching(sampleOf(lines), PATH_LINE) < MIN_PATH_SHARE) return undefined
  const folders = new Map<string, Folder>()
  const extensions = new Tally()
  let total = 0
  let noun = 'paths'
  lines.forEach((line, at) => {
    const [, marked, path = marked, lineNumber] = PATH_LINE.exec(line.slice(0, 500).trimEnd()) ?? []
    if (path === undefined) return
    total++
    if (lineNumber) noun = 'matches in files'
    const nameAt = Math.max(path.lastIndexOf('/'), path.lastIndexOf('\\')) + 1
    const dotAt = path.lastIndexOf('.')
    if (dotAt > nameAt) extensions.add(path.slice(dotAt))
    addTo(folders, path.slice(0, nameAt), { at, count: 1 })
  })
  const root = commonStart([...folders.keys()])
  const groups = groupsUnder(root, folders)
  const entries = [...groups]
    .sort(([, a], [, b]) => b.count - a.count)
    .slice(0, MAX_ENTRIES)
    .map(([name, { at, count }]): PreviewEntry => ({ at, text: `${cut(name || './', 60)} ×${count}`, isListed: true }))
  return {
    title: `${total} ${noun}${root && ` under ${cut(root, 100)}`}, by folder`,
    entries: [{ text: `Such as ${cut(lines[1] ?? '', 160)}` }, { text: extensions.print(8) }, ...entries],
    listed: { noun: 'folders', total: groups.size },
  }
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
