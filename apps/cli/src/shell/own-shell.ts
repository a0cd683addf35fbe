import { realpathSync } from 'node:fs'
import { isatty } from 'node:tty'
import { CliError, EXIT } from '../error.js'
import type { Shell } from './shell.js'

const WIND_UP_MS = 5000

const exit = (): never => process.exit(EXIT.interrupted)

/** This process. The first signal cancels the command, and the second ends it at once. */
export function ownShell(): Shell {
  const interruption = new AbortController()
  const { signal } = interruption
  for (const name of ['SIGINT', 'SIGTERM', 'SIGHUP']) {
    process.on(name, () => (signal.aborted ? exit() : interruption.abort()))
  }
  signal.addEventListener('abort', () => setTimeout(exit, WIND_UP_MS))
  const tty = { stdin: isatty(0), stdout: isatty(1), stderr: isatty(2) }
  const actions = (): Promise<typeof import('./own-input.js')> => import('./own-input.js')
  return {
    cwd: currentFolder(),
    env: process.env,
    tty,
    columns: (tty.stdout ? process.stdout.columns : tty.stderr && process.stderr.columns) || 80,
    signal,
    write,
    read: async (path) => (await actions()).read(path, signal),
    save: async (path, data) => (await actions()).save(path, data),
    ask: async (question) => (await actions()).ask(question, interruption),
  }
}

function currentFolder(): string {
  try {
    return process.platform === 'win32' ? spelledAsOnDisk(process.cwd()) : process.cwd()
  } catch (cause) {
    throw new CliError('BAD_USAGE', 'The current folder no longer exists. Change to another.', { cause })
  }
}

/** Windows keeps a working folder as it was typed, and `c:\proj` must be the same project as `C:\Proj`. */
function spelledAsOnDisk(folder: string): string {
  try {
    const real = realpathSync.native(folder)
    // A mapped drive would turn into a network path, which cmd.exe cannot work in.
    if (real.toLowerCase() === folder.toLowerCase()) return real
  } catch {
    // Some drivers, such as those of RAM disks, cannot tell.
  }
  return folder.replace(/^[a-z]:/, (drive) => drive.toUpperCase())
}

const closed = new Set<string>()

/** A reader that has left, such as `head`, is no failure: the rest is dropped. */
function write(name: 'stdout' | 'stderr', data: string | Uint8Array): Promise<void> {
  const stream = process[name]
  if (stream.listenerCount('error') === 0) stream.on('error', () => {})
  return new Promise((resolve, reject) => {
    if (closed.has(name)) return resolve()
    stream.write(data, (error?: NodeJS.ErrnoException | null) => {
      if (error) closed.add(name)
      if (error && name === 'stdout' && error.code !== 'EPIPE' && error.code !== 'EOF') reject(error)
      else resolve()
    })
  })
}
