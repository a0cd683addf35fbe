// The CLI beside mcporter, which needs Node 24, and at scale. Usage: node cli.js [DATA], where DATA has real-catalog.json.
import { createSandbox } from '@sluice-mcp/test-kit'
import { largeCatalogs, largeResults } from './cli/at-scale.js'
import { besideMcporter } from './cli/beside-mcporter.js'
import { node, sluice } from './cli/commands.js'

const [data] = process.argv.slice(2)
const sandbox = createSandbox()
try {
  await besideMcporter(sandbox)
  if (data) await largeCatalogs(sandbox, data)
  await largeResults(sandbox)
} finally {
  node(sandbox, sluice('daemon stop --all'))
  sandbox.remove()
}
