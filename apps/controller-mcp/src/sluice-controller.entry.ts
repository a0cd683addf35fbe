#!/usr/bin/env node
// Node 22 and later can cache compiled code, but only that of modules loaded after the call.
const modules: object & { enableCompileCache?(): unknown } = process.getBuiltinModule('module')
modules.enableCompileCache?.()

try {
  const { main } = await import('./main.js')
  await main(process.argv.slice(2))
} catch (error) {
  console.error(`sluice-controller: ${(error as Error).message}`)
  process.exitCode = 1
}
