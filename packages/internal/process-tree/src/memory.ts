import { readFileSync } from 'node:fs'
import { addDescendants, ps, readProcessTable } from './posix/process-table.js'

/** In bytes: PSS on Linux, which counts shared pages once, and RSS on macOS. Unset where it cannot be read. */
export function memoryOf(pid: number): number | undefined {
  try {
    const kibibytes =
      process.platform === 'linux'
        ? /^Pss: +(\d+)/m.exec(readFileSync(`/proc/${pid}/smaps_rollup`, 'utf8'))?.[1]
        : ps('-o', 'rss=', '-p', String(pid))
    return kibibytes ? Number(kibibytes) * 1024 : undefined
  } catch {
    return undefined
  }
}

/** The same for a process with its group and its descendants. */
export function memoryOfTree(root: number): number | undefined {
  if (process.platform === 'win32') return undefined
  const members = new Set([root])
  addDescendants(members, readProcessTable() ?? [])
  const sizes = [...members].flatMap((pid) => memoryOf(pid) ?? [])
  return sizes.length > 0 ? sizes.reduce((sum, size) => sum + size) : undefined
}
