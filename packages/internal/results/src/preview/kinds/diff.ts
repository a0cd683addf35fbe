import { cut } from '../../cut.js'
import { firstLines, type Kind, MAX_ENTRIES, type PreviewEntry, startOf } from '../sketch.js'

const START = /^(?:diff --git |diff --cc |@@ -\d)/
/** A commit's message may come first. */
const MAX_LEAD_LINES = 100
/** More files than this never all fit. Then the agent searches for one, and the smaller changes would only fill room. */
const MANY_FILES = 40
const SHOWN_OF_MANY = 20
const HUNK = /^@@ -\d+(?:,(\d+))? \+\d+(?:,(\d+))? @@/
/** The same name twice, perhaps in quotes, each after a prefix such as `a/` or none. */
const SAME_NAMES = /^diff --git ("?)(?:\w\/)?(.+)\1 \1(?:\w\/)?\2\1$/
const SECOND_NAME = /^diff --git .* ("?)\w\/(.+)\1$/
const NEW_NAME = /^(?:rename|copy) to ("?)(.+)\1$/
const MERGED_NAME = /^diff --cc ("?)(.+)\1$/
/** What `diff -r` says of a file in one line. */
const WITHOUT_HUNKS = /^(Binary) files .+? and (.+) differ$|^(Only in) (.+)/
const MAX_HEADER_LENGTH = 1000
const STATUS = /^(new|deleted) file|^(rename)d? from|^(Binary) files/

interface ChangedFile {
  at: number
  name: string
  added: number
  removed: number
  status?: string
  /** The next header is another file's. */
  isPastHeader?: boolean
}

/** A diff: its files, with the lines added and removed. The largest changes come first. */
export const diff: Kind = (lines) => {
  if (!lines.slice(0, MAX_LEAD_LINES).some((line) => START.test(line))) return undefined
  const files = filesOf(lines)
  const sum = (count: (file: ChangedFile) => number): number => files.reduce((total, file) => total + count(file), 0)
  const [added, removed] = [sum((file) => file.added), sum((file) => file.removed)]
  // A page may quote a short diff.
  if (files.length === 0 || (added + removed) * 20 < lines.length) return undefined
  const entries = files
    .map((file, position) => ({ file, end: (files[position + 1]?.at ?? lines.length) - 1 }))
    .sort((a, b) => sizeOf(b.file) - sizeOf(a.file))
    .slice(0, files.length > MANY_FILES ? SHOWN_OF_MANY : MANY_FILES)
    .map(({ file, end }) => entryFor(file, end))
  return {
    title: `${titleOf(files)}, +${added} -${removed}`,
    entries: [
      ...firstLines(lines.slice(0, files[0]?.at), 4, 100),
      ...entries,
      ...(files.length < 4 ? hunksOf(lines) : []),
    ],
    listed: { noun: 'files, with smaller changes', total: files.length },
  }
}

/** Several commits may change one file. */
function titleOf(files: ChangedFile[]): string {
  const { size } = new Set(files.map(({ name }) => name))
  return `${size < files.length ? `${files.length} diffs` : 'a diff'} of ${size} ${size === 1 ? 'file' : 'files'}`
}

const sizeOf = ({ added, removed }: ChangedFile): number => added + removed

function entryFor({ at, name, added, removed, status }: ChangedFile, end: number): PreviewEntry {
  const nameAt = name.lastIndexOf('/') + 1
  const text = [cut(name.slice(nameAt), 80), added && `+${added}`, removed && `-${removed}`, status]
  return { at, end, folder: name.slice(0, nameAt) || './', text: text.filter(Boolean).join(' '), isListed: true }
}

function hunksOf(lines: string[]): PreviewEntry[] {
  const hunks = lines.flatMap((line, at) => (line.startsWith('@@ ') ? [{ at, text: cut(line, 70) }] : []))
  return hunks.slice(0, MAX_ENTRIES)
}

function filesOf(lines: string[]): ChangedFile[] {
  const files: ChangedFile[] = []
  let file: ChangedFile | undefined
  // Inside a hunk, `--- a` is a removed line.
  let oldLeft = 0
  let newLeft = 0
  const open = (at: number, name: string): ChangedFile => {
    const opened = { at, name, added: 0, removed: 0 }
    files.push(opened)
    return opened
  }
  for (let at = 0; at < lines.length; at++) {
    const whole = lines[at] as string
    const mark = whole[0] ?? ' '
    const isHunkLine = mark === '+' || mark === '-' || mark === ' ' || mark === '\r'
    if (file && oldLeft + newLeft > 0 && isHunkLine) {
      if (mark === '+') file.added++
      else oldLeft--
      if (mark === '-') file.removed++
      else newLeft--
      continue
    }
    const line = whole.slice(0, MAX_HEADER_LENGTH).trimEnd()
    const hunk = HUNK.exec(line)
    if (hunk) {
      file ??= open(at, '(unnamed)')
      file.isPastHeader = true
      oldLeft = Number(hunk[1] ?? 1)
      newLeft = Number(hunk[2] ?? 1)
    } else if (line.startsWith('diff --git ')) {
      file = open(at, gitName(SAME_NAMES.exec(line) ?? SECOND_NAME.exec(line)) ?? '(unnamed)')
    } else if (MERGED_NAME.test(line)) {
      file = open(at, gitName(MERGED_NAME.exec(line)) ?? '')
      file.status = 'merged, lines not counted'
    } else if (WITHOUT_HUNKS.test(line) && (!file || file.isPastHeader)) {
      const [, binary, binaryName, , place = ''] = WITHOUT_HUNKS.exec(line) ?? []
      file = open(at, binaryName ?? place.replace(': ', '/'))
      file.status = binary ?? 'only on this side'
      file.isPastHeader = true
    } else if (line.startsWith('--- ') && lines[at + 1]?.startsWith('+++ ') && (!file || file.isPastHeader)) {
      file = open(at, nameIn(startOf(lines[at + 1])) ?? nameIn(line) ?? '(unnamed)')
    } else if (file) {
      file.name = gitName(NEW_NAME.exec(line)) ?? file.name
      file.status ??= STATUS.exec(line)?.slice(1).join('')
    }
  }
  return files
}

/** In quotes, git writes each byte of a letter outside ASCII in octal. */
function gitName(match: RegExpExecArray | null): string | undefined {
  const [, quote, name] = match ?? []
  if (!quote) return name
  return name?.replace(/(?:\\[0-7]{3})+/g, (octals) => {
    const bytes = octals.match(/\d+/g)?.map((octal) => Number.parseInt(octal, 8))
    return Buffer.from(bytes ?? []).toString()
  })
}

function nameIn(header: string): string | undefined {
  const name = header.slice('+++ '.length).split('\t')[0]
  return name === '/dev/null' || name === 'None' ? undefined : name?.replace(/^[ab]\//, '')
}
