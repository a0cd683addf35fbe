import { createReadStream } from 'node:fs'
import { sep } from 'node:path'
import QuickLRU from 'quick-lru'
import { fromLine, hasFailed, type LogEntry, type Via } from './entry.js'
import { DAY_MS, dayOf, filesIn, folderIn, type LogFile } from './files.js'

const NEWLINE = 10
/** More results than are stored at one time. */
const MAX_STORED_CALLS = 20_000

export interface LogFilter {
  server?: string | undefined
  /** This folder, and those inside it. */
  project?: string | undefined
  since?: Date | undefined
  until?: Date | undefined
  failed?: boolean | undefined
}

type StoredCall = Pick<LogEntry, 'server' | 'tool' | 'fileAlone'> & { callVia: Via }

/** Reads the log in the order of writing, and in memory that does not grow with it. */
export class LogReader {
  /** Lines that were cut short, or are of a later version. */
  unreadable = 0
  readonly #folder: string
  readonly #matches: (entry: LogEntry) => boolean
  readonly #firstDay: string
  readonly #bytesRead = new Map<string, number>()
  readonly #storedCalls = new QuickLRU<string, StoredCall>({ maxSize: MAX_STORED_CALLS })

  constructor(stateFolder: string, filter: LogFilter = {}) {
    this.#folder = folderIn(stateFolder)
    this.#matches = matcher(filter)
    // A result is stored for a day, so its call may be in the files of the day before.
    this.#firstDay = filter.since ? dayOf(filter.since.getTime() - DAY_MS) : ''
  }

  /** The entries that have not been read yet, some hundreds at a time. A read has the server and tool of its call. */
  async *read(): AsyncGenerator<LogEntry[]> {
    for (const file of filesIn(this.#folder).filter(({ day }) => day >= this.#firstDay)) {
      for await (const lines of this.#newLines(file)) {
        const entries = lines.map(fromLine).filter((entry) => entry !== undefined)
        this.unreadable += lines.length - entries.length
        for (const entry of entries) this.#addCallDetails(entry)
        yield entries.filter(this.#matches)
      }
    }
  }

  /** A last line without its end may still be being written, and is left for the next time. */
  async *#newLines({ path, bytes }: LogFile): AsyncGenerator<string[]> {
    const known = this.#bytesRead.get(path) ?? 0
    // A file that has shrunk was removed and begun anew.
    let start = known > bytes ? 0 : known
    this.#bytesRead.set(path, start)
    if (start === bytes) return
    let rest = Buffer.alloc(0)
    try {
      for await (const chunk of createReadStream(path, { start })) {
        const data = Buffer.concat([rest, chunk])
        const end = data.lastIndexOf(NEWLINE) + 1
        rest = data.subarray(end)
        start += end
        this.#bytesRead.set(path, start)
        yield data.toString('utf8', 0, end).split('\n').slice(0, -1)
      }
    } catch (error) {
      if ((error as NodeJS.ErrnoException).code !== 'ENOENT') throw error
    }
  }

  #addCallDetails(entry: LogEntry): void {
    const { kind, storedId, server, tool, fileAlone } = entry
    if (storedId === undefined) return
    if (kind === 'read') return void Object.assign(entry, this.#storedCalls.get(storedId))
    this.#storedCalls.set(storedId, { server, tool, fileAlone, callVia: entry.via })
  }
}

/** On Windows a gateway's folder is spelt as its client gave it, such as `c:\proj` for `C:\Proj`. */
const foldCase = (path: string): string => (process.platform === 'win32' ? path.toLowerCase() : path)

function matcher({ server, project, since, until, failed }: LogFilter): (entry: LogEntry) => boolean {
  const [first, last] = [since?.toISOString(), until?.toISOString()]
  const insideProject = foldCase(project?.endsWith(sep) ? project : project + sep)
  return (entry) =>
    (server === undefined || entry.server === server) &&
    (project === undefined || foldCase(entry.project + sep).startsWith(insideProject)) &&
    (first === undefined || entry.time >= first) &&
    (last === undefined || entry.time < last) &&
    (!failed || hasFailed(entry))
}
