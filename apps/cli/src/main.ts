import { enableCompileCache } from './compile-cache.js'
import { runInDaemon } from './daemon/client.js'
import { registry } from './registry.js'
import { readRequest } from './request.js'
import { ownShell } from './shell/own-shell.js'

/** What this file imports is loaded by every call, so it stays clear of the catalog, the gateway and zod. */
export async function main(argv: string[]): Promise<number> {
  const request = readRequest(argv)
  const shell = ownShell()
  const served = !request.here && registry.get(request.name ?? '')?.served
  const code = served ? await runInDaemon(request, shell) : undefined
  if (code !== undefined) return code
  enableCompileCache()
  const { executeHere } = await import('./execute.js')
  return executeHere(request, shell)
}
