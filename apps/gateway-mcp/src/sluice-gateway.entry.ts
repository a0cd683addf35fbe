#!/usr/bin/env node
// Node 22 and later can keep compiled code between runs, if they are told before that code is loaded.
const modules: { enableCompileCache?(): unknown } & object = process.getBuiltinModule('module')
modules.enableCompileCache?.()

const { main } = await import('./main.js')
process.exitCode = await main()
// Exiting right after heavy work can hang on a compiler thread (nodejs/node#54918), so that gets a moment to finish.
process.stdout.write('', () => setTimeout(() => process.exit(), 20))

export {}
