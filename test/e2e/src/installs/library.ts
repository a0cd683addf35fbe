import assert from 'node:assert/strict'
import { join } from 'node:path'
import {
  addOfflineNpx,
  anthropicEnv,
  bins,
  codeBlocks,
  prepareGemini,
  repositoryRoot,
  type Sandbox,
  startAnthropicMock,
  startGeminiMock,
} from '@sluice-mcp/test-kit'
import { execa } from 'execa'

/** Runs the first example of the installed README, with real servers and CLIs, and mocks for the model APIs. */
export async function runExample(sandbox: Sandbox, readme: string): Promise<string> {
  const [example] = codeBlocks(readme, 'js')
  assert(example, `${readme} has no example`)
  const [anthropic, gemini] = await Promise.all([startAnthropicMock(), startGeminiMock([{ text: 'Done.' }])])
  addOfflineNpx(sandbox)
  const env = { ...prepareGemini(sandbox, gemini), ...anthropicEnv(anthropic), CLAUDE_CODE_BIN: bins.claude }
  try {
    const script = sandbox.write('project/example.js', example)
    return (await execa(process.execPath, [script], { cwd: sandbox.project, env, extendEnv: false, timeout: 120_000 }))
      .stdout
  } finally {
    await Promise.all([anthropic.close(), gemini.close()])
  }
}

/** The example, and every declaration that it reaches, under the strictest settings. */
export async function typeCheck(sandbox: Sandbox, readme: string): Promise<void> {
  sandbox.write('project/example.ts', codeBlocks(readme, 'js')[0])
  const compilerOptions = {
    strict: true,
    exactOptionalPropertyTypes: true,
    skipLibCheck: false,
    noEmit: true,
    module: 'nodenext',
    target: 'es2023',
    types: ['node'],
    typeRoots: [join(repositoryRoot, 'node_modules/@types')],
  }
  const project = sandbox.write('project/tsconfig.json', { compilerOptions, files: ['example.ts'] })
  await execa(process.execPath, [join(repositoryRoot, 'node_modules/typescript/bin/tsc'), '-p', project])
}
