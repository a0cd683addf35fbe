// A killed process runs no clean-up, but its pipes close. The watchdog reads one such pipe, where each line lists
// the trees alive at that moment, and at the end of input has the reaper end those of the last line.
import { spawn } from 'node:child_process'
import type { Socket } from 'node:net'
import { fileURLToPath } from 'node:url'

// A waiting shell holds about 1 MB, a waiting Node about 40. The roots are stopped while the reaper starts: one that
// exits first would cut the link to those of its children that lead their own groups.
const WAIT_IN_SHELL = `while read -r line; do last=$line; done
[ -z "$last" ] || { kill -s STOP $last; echo "$last" | "$0" "$1" || kill -s KILL $last; }`

const watched = new Set<number>()
let pipe: Socket | undefined

export function watch(pid: number): void {
  watched.add(pid)
  report()
}

export function unwatch(pid: number): void {
  watched.delete(pid)
  report()
}

function report(): void {
  pipe ??= startWatchdog()
  pipe.write(`${[...watched].join(' ')}\n`)
}

function startWatchdog(): Socket {
  const reaper = fileURLToPath(new URL('./reaper.js', import.meta.url))
  const [command, args] =
    process.platform === 'win32'
      ? [process.execPath, [reaper]]
      : ['/bin/sh', ['-c', WAIT_IN_SHELL, process.execPath, reaper]]
  const { NODE_OPTIONS: _, ...env } = process.env
  const watchdog = spawn(command, args, { env, detached: true, windowsHide: true, stdio: ['pipe', 'ignore', 'ignore'] })
  const input = watchdog.stdin as Socket
  const forget = (): void => {
    if (pipe === input) pipe = undefined
  }
  watchdog.on('error', forget).on('exit', forget).unref()
  return input.on('error', forget).unref()
}
