import assert from 'node:assert/strict'
import { cpSync } from 'node:fs'
import { join } from 'node:path'
import { anthropicEnv, bins, type Sandbox, script, startAnthropicMock, stubServer } from '@sluice-mcp/test-kit'
import { execa } from 'execa'
import { megabytesIn } from './npm.js'

/** Validates and installs the packed plugin. test/e2e/init/plugin.test.ts tries each of its parts. */
export async function checkPlugin(sandbox: Sandbox, packed: string): Promise<string> {
  const marketplace = join(sandbox.root, 'marketplace')
  cpSync(packed, marketplace, { recursive: true })
  const tools = [{ name: 'large', inputSchema: { type: 'object' } }]
  sandbox.write('home/.claude/.claude.json', { mcpServers: { near: stubServer(sandbox, 'near', { tools }).entry } })

  const mock = await startAnthropicMock()
  const env = { ...sandbox.env, ...anthropicEnv(mock) }
  const run = execa({ cwd: sandbox.project, env, extendEnv: false, stdin: 'ignore' })
  try {
    await run`${bins.claude} plugin validate --strict ${marketplace}`
    await run`${bins.claude} plugin validate --strict ${join(marketplace, 'sluice')}`
    await run`${bins.claude} plugin marketplace add ${marketplace}`
    await run`${bins.claude} plugin install sluice@sluice`
    const prompt = script({ tool: 'mcp__near__large', input: { bytes: 200_000 } })
    await run`${bins.claude} --print ${prompt} --allowedTools mcp__near`
    assert.match(JSON.stringify(mock.requests.at(-1)?.body.messages), /read_result \{\\"id\\"/)
  } finally {
    mock.close()
  }
  return `${megabytesIn(marketplace)} MB`
}
