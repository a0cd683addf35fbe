#!/usr/bin/env node
import { leave } from './leave.js'
import { main } from './main.js'

// Not awaited: chunks that are loaded later import from this one.
void main(process.argv.slice(2)).then(leave)
