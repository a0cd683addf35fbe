// The official conformance suite: its server scenarios against the gateway, then its client scenarios against the
// catalog's connections. The suite needs Node 22 or later. `server` as an argument runs the first half alone.
import { fileURLToPath } from 'node:url'
import { execaNode } from 'execa'
import { runServerScenarios } from './conformance/server-scenarios.js'

if (Number.parseInt(process.versions.node, 10) < 22) {
  console.error(`The conformance suite does not run on Node ${process.versions.node}. Use Node 24.`)
  process.exit(2)
}

let passed = await runServerScenarios()
if (!process.argv.includes('server')) {
  const clientHalf = fileURLToPath(new URL('./client-conformance.js', import.meta.url))
  const { failed } = await execaNode(clientHalf, { stdio: 'inherit', reject: false })
  passed &&= !failed
}
process.exitCode = passed ? 0 : 1
