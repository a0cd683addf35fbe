import { join } from 'node:path'
import {
  createSandbox,
  type GeminiMock,
  type GeminiScript,
  prepareGemini,
  referenceServers,
  type Sandbox,
  startGeminiMock,
} from '@sluice-mcp/test-kit'
import { onTestFinished } from 'vitest'
// Built, because the server launcher is a file beside the built code.
import { type GeminiOptions, type GeminiResult, runGemini } from '../dist/index.js'

export interface Trial {
  sandbox: Sandbox
  mock: GeminiMock
  env: Record<string, string>
  memoryFile: string
  run(options?: Partial<GeminiOptions>): Promise<GeminiResult>
  /** The tools that the model was offered in its first request. */
  offered(): string[]
}

export const store = (name: string) => ({
  call: 'mcp_memory_create_entities',
  args: { entities: [{ name, entityType: 'project', observations: [] }] },
})

/** The real Gemini CLI and the real memory server, with a scripted model and a throw-away home. */
export async function startTrial(script: GeminiScript, userSettings?: (sandbox: Sandbox) => object): Promise<Trial> {
  const sandbox = createSandbox()
  const mock = await startGeminiMock(script)
  onTestFinished(() => mock.close().finally(sandbox.remove))
  const env = prepareGemini(sandbox, mock, userSettings?.(sandbox))
  const memoryFile = join(sandbox.root, 'memory.jsonl')
  const mcpServers = { memory: referenceServers.memory(memoryFile) }
  return {
    sandbox,
    mock,
    env,
    memoryFile,
    run: (options) => runGemini({ task: 'Do it.', mcpServers, env, cwd: sandbox.project, ...options }),
    offered: () =>
      (mock.requests[0]?.body.tools ?? []).flatMap((tool) => tool.functionDeclarations ?? []).map(({ name }) => name),
  }
}
