#!/usr/bin/env node
import { runGateway } from './run.js'

await runGateway()
