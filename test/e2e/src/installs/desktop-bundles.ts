import assert from 'node:assert/strict'
import { readFileSync, statSync } from 'node:fs'
import { join, sep } from 'node:path'
import { getMcpConfigForManifest } from '@anthropic-ai/mcpb'
import { bins, repositoryRoot, type Sandbox } from '@sluice-mcp/test-kit'
import { execa } from 'execa'
import { configIn, runOneshot, runSum } from './apps.js'

const mcpb = execa({ preferLocal: true, localDir: join(repositoryRoot, 'test/e2e') })

/** Unpacks a bundle, and fills in its command with these answers, both by the makers' own code. */
async function unpack(
  sandbox: Sandbox,
  bundle: string,
  userConfig: Record<string, string | boolean>,
): Promise<{ command: string[]; env: object }> {
  const extensionPath = join(sandbox.root, 'Claude Extensions', 'sluice')
  await mcpb`mcpb unpack ${bundle} ${extensionPath}`
  await mcpb`mcpb validate ${join(extensionPath, 'manifest.json')}`
  const manifest = JSON.parse(readFileSync(join(extensionPath, 'manifest.json'), 'utf8'))
  const options = { manifest, extensionPath, userConfig, systemDirs: {}, pathSeparator: sep }
  const config = await getMcpConfigForManifest(options)
  assert(config, 'the bundle needs an answer that was not given')
  return { command: [config.command, ...(config.args ?? [])], env: config.env ?? {} }
}

const sizeOf = (file: string): string => `${(statSync(file).size / 1e6).toFixed(1)} MB packed`

export async function checkGatewayBundle(sandbox: Sandbox, bundle: string): Promise<string> {
  const { command, env } = await unpack(sandbox, bundle, { config: configIn(sandbox), code: true })
  await runSum(sandbox, command, env)
  return sizeOf(bundle)
}

export async function checkControllerBundle(sandbox: Sandbox, bundle: string): Promise<string> {
  const { command, env } = await unpack(sandbox, bundle, { folder: sandbox.project, claude: bins.claude })
  await runOneshot(sandbox, command, env)
  return sizeOf(bundle)
}
