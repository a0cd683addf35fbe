import { existsSync, mkdtempSync, rmdirSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { dirname, isAbsolute, join } from 'node:path'

/** macOS allows 103 bytes and Linux 107. A longer path would be cut short in silence. */
const MAX_PATH_BYTES = 103
const NAME = 'daemon.sock'

/** A name that nobody could have taken beforehand, in a new folder that only the user can enter. */
export function newAddress(): string {
  if (process.platform === 'win32') return `\\\\.\\pipe\\sluice-${crypto.randomUUID()}`
  for (const parent of [process.env.XDG_RUNTIME_DIR ?? '', tmpdir(), '/tmp']) {
    if (!isAbsolute(parent) || Buffer.byteLength(join(parent, 'sluice-XXXXXX', NAME)) > MAX_PATH_BYTES) continue
    try {
      return join(mkdtempSync(join(parent, 'sluice-')), NAME)
    } catch {}
  }
  throw new Error('no temporary folder can be written')
}

/** A Windows pipe is no file. */
const isFile = (address: string): boolean => address.endsWith(`/${NAME}`)

export const isRemoved = (address: string): boolean => isFile(address) && !existsSync(address)

export function removeAddress(address: string): void {
  if (!isFile(address)) return
  try {
    rmSync(address, { force: true })
    rmdirSync(dirname(address))
  } catch {} // It is gone already.
}
