import { join } from 'node:path'
import { fileURLToPath } from 'node:url'

export const repositoryRoot: string = fileURLToPath(new URL('../../..', import.meta.url))

/** A file of a package that the kit depends on. */
export const installed = (path: string): string => join(repositoryRoot, 'test/kit/node_modules', path)

/** The built form of the kit's `X.entry.ts`. */
export const fixture = (name: string): string => join(repositoryRoot, 'test/kit/dist', `${name}.js`)

/** `claude` is a native program. The others are scripts for `process.execPath`. */
export const bins = {
  gateway: join(repositoryRoot, 'apps/gateway-mcp/dist/sluice-gateway.js'),
  controller: join(repositoryRoot, 'apps/controller-mcp/dist/sluice-controller.js'),
  cli: join(repositoryRoot, 'apps/cli/dist/sluice.js'),
  claude: installed('@anthropic-ai/claude-code/bin/claude.exe'),
  gemini: installed('@google/gemini-cli/bundle/gemini.js'),
}
