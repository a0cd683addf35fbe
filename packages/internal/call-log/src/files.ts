// The log is a folder of files named by their day (UTC) and a number. Every process appends to the last one.
import { existsSync, readdirSync, rmSync, statSync } from 'node:fs'
import { join } from 'node:path'

export const DAY_MS: number = 24 * 3600_000

export interface LogLimits {
  fileBytes: number
  totalBytes: number
  days: number
}

export const DEFAULT_LIMITS: LogLimits = { fileBytes: 8 * 2 ** 20, totalBytes: 512 * 2 ** 20, days: 90 }

export interface LogFile {
  path: string
  day: string
  number: number
  bytes: number
}

const FILE_NAME = /^(\d{4}-\d\d-\d\d)\.(\d+)\.jsonl$/

export const folderIn = (stateFolder: string): string => join(stateFolder, 'log')

export const dayOf = (time: number): string => new Date(time).toISOString().slice(0, 10)

/** The oldest first. */
export function filesIn(folder: string): LogFile[] {
  const files = (existsSync(folder) ? readdirSync(folder) : []).flatMap((name) => {
    const [, day, number] = FILE_NAME.exec(name) ?? []
    const path = join(folder, name)
    // Another process may remove a file at any moment.
    const stats = day && statSync(path, { throwIfNoEntry: false })
    return stats ? { path, day, number: Number(number), bytes: stats.size } : []
  })
  return files.sort((a, b) => a.day.localeCompare(b.day) || a.number - b.number)
}

export function pathToAppendTo(folder: string, day: string, limits: LogLimits): string {
  const { number = 1, bytes = 0 } = filesIn(folder).findLast((file) => file.day === day) ?? {}
  return join(folder, `${day}.${bytes < limits.fileBytes ? number : number + 1}.jsonl`)
}

/** Removes the oldest files, until one more file fits within the limits. */
export function prune(folder: string, limits: LogLimits): void {
  const firstDay = dayOf(Date.now() - limits.days * DAY_MS)
  let bytes = limits.fileBytes
  for (const file of filesIn(folder).reverse()) {
    bytes += file.bytes
    if (bytes > limits.totalBytes || file.day < firstDay) rmSync(file.path, { force: true })
  }
}
