// A killed process runs no clean-up, but its pipes close. The watchdog reads one such pipe, where each line lists
// the trees alive at that moment, as `ROOTS|TREES`. At the end of input it has the reaper end those of the last line.
import { spawn } from 'node:child_process'
import type { Socket } from 'node:net'
import { fileURLToPath } from 'node:url'
import type { Tree } from './tree.js'

// A waiting shell holds about 1 MB, a waiting Node about 40. The roots are stopped while the reaper starts: one that
// exits first would cut the link to those of its children that lead their own groups.
const WAIT_IN_SHELL = `while read -r line; do last=$line; done
roots=\${last%%|*}
[ -z "$roots" ] || { kill -s STOP $roots; echo "$last" | "$0" "$1" || kill -s KILL $roots; }`

const watched = new Set<Tree>()
let pipe: Socket | undefined

export function watch(tree: Tree): void {
  watched.add(tree)
  report()
}

export function unwatch(tree: Tree): void {
  watched.delete(tree)
  report()
}

function report(): void {
  const trees = [...watched]
  try {
    pipe ??= startWatchdog()
    pipe.write(`${trees.map(({ root }) => root).join(' ')}|${JSON.stringify(trees)}\n`)
  } catch {
    // The system refuses one more process. The owner goes on without, and the next change tries again.
  }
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
