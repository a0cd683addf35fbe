import { availableParallelism } from 'node:os'
import { defineConfig } from 'vitest/config'

export default defineConfig({
  test: {
    include: ['{packages,packages/internal,apps}/*/test/**/*.test.ts', 'test/e2e/**/*.test.ts'],
    // Tests start real servers and CLIs. The limits only catch a hang, also on a busy machine.
    testTimeout: 120_000,
    hookTimeout: 120_000,
    expect: { poll: { timeout: 30_000 } },
    // They spend a third of their time waiting for those.
    maxWorkers: availableParallelism() + 2,
    // Another workspace is tested as it is published: built, and loaded by Node itself.
    server: { deps: { external: [/\/dist\//] } },
  },
})
