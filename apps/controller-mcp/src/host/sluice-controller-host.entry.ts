// Started as `start RECORD`, it starts itself again as `serve RECORD`, passes on how that went, and exits. The host is
// then no descendant of the controller, so a client that ends its servers' whole process trees leaves it alone.
import { fileURLToPath } from 'node:url'
import { spawnHost } from './spawn-host.js'

const [role, recordPath = ''] = process.argv.slice(2)
// Windows cannot delete or rename a folder that a process works in.
if (process.platform === 'win32') process.chdir('/')
let outcome = 'ready'
try {
  if (role === 'start') await spawnHost(fileURLToPath(import.meta.url), 'serve', recordPath)
  else await new (await import('./host.js')).Host(recordPath).listen()
} catch (error) {
  outcome = (error as Error).message
}
process.send?.(outcome, () => (role === 'start' || outcome !== 'ready') && process.exit())
