import { enableCompileCache } from '../compile-cache.js'

enableCompileCache()
// Windows cannot delete or rename a folder that a process works in.
if (process.platform === 'win32') process.chdir('/')
// The caller that started this process may have left by now.
const tell = (outcome: string): void => void process.send?.(outcome, () => {})
try {
  const { Daemon } = await import('./daemon.js')
  await new Daemon(JSON.parse(process.argv[2] ?? '')).listen()
  tell('ready')
} catch (error) {
  tell((error as Error).message)
  process.once('disconnect', () => process.exit(1))
}
