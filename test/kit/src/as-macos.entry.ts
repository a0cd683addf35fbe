// Preloaded with `--import`, it makes a program on Linux take its macOS branches, and so do the Node programs it starts.
import { ChildProcess, default as childProcess, type ExecFileSyncOptions } from 'node:child_process'
import { syncBuiltinESMExports } from 'node:module'

const sandboxed = new URL(import.meta.url).search === '?sandboxed'

Object.defineProperty(process, 'platform', { value: 'darwin' })

const { execFileSync } = childProcess
Object.assign(childProcess, {
  execFileSync(file: string, args: string[], options: ExecFileSyncOptions): unknown {
    if (file !== '/bin/ps') return execFileSync(file, args, options)
    if (sandboxed) throw Object.assign(new Error('spawnSync /bin/ps EPERM'), { code: 'EPERM' })
    // Linux's `ps` shows the environment under another letter.
    const translated = args.map((arg) => (arg === '-Eww' ? 'eww' : arg))
    return execFileSync(file, translated, options)
  },
})
syncBuiltinESMExports()

const prototype = ChildProcess.prototype as unknown as { spawn(options: { envPairs: string[] }): unknown }
const { spawn } = prototype
prototype.spawn = function (options): unknown {
  const envPairs = options.envPairs.filter((pair) => !pair.startsWith('NODE_OPTIONS='))
  return spawn.call(this, { ...options, envPairs: [...envPairs, `NODE_OPTIONS=--import=${import.meta.url}`] })
}
