#!/usr/bin/env node
// Node 22 and later can keep compiled code between runs, if they are told before that code is loaded.
const modules: { enableCompileCache?(): unknown } & object = process.getBuiltinModule('module')
modules.enableCompileCache?.()

const { main } = await import('./main.js')
const code = await main()
process.stdout.write('', () => process.exit(code))

export {}
