import { chmodSync } from 'node:fs'
import { pathToFileURL } from 'node:url'
import { installed } from './bins.js'
import type { Sandbox } from './sandbox.js'

/** Puts a CommonJS script on the sandbox's PATH, under this name. On Windows it gets a `.cmd` shim, as npm would write. */
export function addProgram(sandbox: Sandbox, name: string, source: string): string {
  if (process.platform === 'win32') {
    sandbox.write(`bin/${name}.cjs`, source)
    return sandbox.write(`bin/${name}.cmd`, `@"${process.execPath}" "%~dp0\\${name}.cjs" %*\r\n`)
  }
  const file = sandbox.write(`bin/${name}`, `#!/usr/bin/env node\n${source}\n`)
  chmodSync(file, 0o755)
  return file
}

/** Lets an example's `npx -y @modelcontextprotocol/server-X` run the real server that the kit has installed. */
export function addOfflineNpx(sandbox: Sandbox): void {
  const source = `process.env.MEMORY_FILE_PATH ||= ${JSON.stringify(`${sandbox.root}/memory.jsonl`)}
    const [, name] = process.argv.splice(2, 2)
    import(${JSON.stringify(pathToFileURL(installed('')))} + '/' + name + '/dist/index.js')`
  addProgram(sandbox, 'npx', source)
}
