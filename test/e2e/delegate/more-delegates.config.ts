// The contract suite for Codex, Copilot CLI and opencode. They are hundreds of megabytes, so `pnpm test` leaves them out.
import { installOpenAiClients } from '@sluice-mcp/test-kit'
import { defineConfig } from 'vitest/config'
import base from '../../../vitest.config.js'

export default defineConfig({
  test: {
    ...base.test,
    include: ['test/e2e/delegate/contract/*.test.ts'],
    provide: { openAiClients: await installOpenAiClients() },
  },
})
