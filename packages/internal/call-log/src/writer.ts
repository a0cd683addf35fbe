import { closeSync, fstatSync, mkdirSync, openSync, writeSync } from 'node:fs'
import { type LogEntry, toLine } from './entry.js'
import { DAY_MS, DEFAULT_LIMITS, dayOf, folderIn, type LogLimits, pathToAppendTo, prune } from './files.js'

/** Appends to the log. The system keeps each write in append mode in one piece, so writers need no lock. */
export class LogWriter {
  readonly #folder: string
  #file: { descriptor: number; dayEndsAt: number } | undefined

  constructor(
    stateFolder: string,
    private readonly limits: LogLimits = DEFAULT_LIMITS,
  ) {
    this.#folder = folderIn(stateFolder)
  }

  /** Throws if they cannot be written. The next call tries again. */
  append(entries: LogEntry[]): void {
    const lines = Buffer.from(entries.map(toLine).join(''))
    if (writeSync(this.#descriptor(), lines) < lines.length) throw new Error('the disk is full')
  }

  close(): void {
    if (this.#file) closeSync(this.#file.descriptor)
    this.#file = undefined
  }

  #descriptor(): number {
    const now = Date.now()
    if (this.#file && now < this.#file.dayEndsAt && this.#hasRoom(this.#file.descriptor)) return this.#file.descriptor
    this.close()
    mkdirSync(this.#folder, { recursive: true, mode: 0o700 })
    prune(this.#folder, this.limits)
    const descriptor = openSync(pathToAppendTo(this.#folder, dayOf(now), this.limits), 'a', 0o600)
    this.#file = { descriptor, dayEndsAt: now - (now % DAY_MS) + DAY_MS }
    return descriptor
  }

  /** A file without a link has been removed. */
  #hasRoom(descriptor: number): boolean {
    const { size, nlink } = fstatSync(descriptor)
    return size < this.limits.fileBytes && nlink > 0
  }
}
