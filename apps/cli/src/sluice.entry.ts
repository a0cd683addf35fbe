#!/usr/bin/env node
import { exitCodeOf } from './error.js'
import { leave } from './leave.js'
import { main } from './main.js'

// Not awaited: chunks that are loaded later import from this one.
void main(process.argv.slice(2)).then(leave, (error) => {
  process.stderr.write(`sluice: ${error.message}\n`)
  leave(exitCodeOf(error))
})
