// Needs 2 GB in the temporary folder.
import { createSandbox, installPeers } from '@sluice-mcp/test-kit'
import { benchSessions, benchStart } from './controller/sessions.js'
import { benchTranscripts } from './controller/transcripts.js'

// The SDK's optional packages are copies of the CLI, which its readers do not need.
process.env.npm_config_omit = 'optional'
const peers = await installPeers('controller', { '@anthropic-ai/claude-agent-sdk': '0.3.358' })

for (const bench of [benchStart, benchSessions, benchTranscripts]) {
  const sandbox = createSandbox()
  try {
    await bench(sandbox, peers)
  } finally {
    sandbox.remove()
  }
}
