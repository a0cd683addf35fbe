// The gateway in front of three real servers: no key, no network, and nothing written outside a temporary folder.
import { join } from 'node:path'
import { countTokens } from '@sluice-mcp/catalog'
import { bins, createSandbox, referenceServers, textOf } from '@sluice-mcp/test-kit'
import { execa } from 'execa'
import { openGatewaySession, openSession } from './context-cost.js'

const sandbox = createSandbox()
try {
  const mcpServers = {
    memory: referenceServers.memory(join(sandbox.root, 'memory.jsonl')),
    filesystem: referenceServers.filesystem(sandbox.project),
    everything: referenceServers.everything(),
  }
  const direct = await Promise.all(
    Object.values(mcpServers).map(({ command, args, env }) => openSession(sandbox, command, args, env)),
  )
  await Promise.all(direct.map(({ client }) => client.close()))

  const config = sandbox.write('config.json', { mcpServers })
  const gateway = await openGatewaySession(sandbox, config)
  const show = async (name: string, args: object): Promise<string> => {
    const { result = { isError: true } } = await gateway.client.call(name, args)
    console.log(`\n> ${name} ${JSON.stringify(args)}\n${textOf(result)}`)
    if (result.isError) process.exitCode = 1
    return textOf(result)
  }
  const hits = await show('search_tools', { query: 'create an entity in the knowledge graph', limit: 3 })
  const entities = [{ name: 'Sluice', entityType: 'project', observations: ['Saves tokens'] }]
  await show('call_tool', { tool: 'memory/create_entities', args: { entities } })
  await gateway.client.close()

  const total = (key: 'tools' | 'tokens'): string =>
    direct.reduce((sum, session) => sum + session[key], 0).toLocaleString('en')
  console.log(`
Tokens (o200k) in the context before the call:
  without Sluice  ${total('tokens')} for ${total('tools')} tools and their servers' instructions
  with Sluice     ${gateway.tokens} for ${gateway.tools} base tools and instructions, and ${await countTokens(hits)} for the search`)

  console.log('\n> sluice report')
  const surroundings = { env: sandbox.env, extendEnv: false, cwd: sandbox.project }
  await execa(process.execPath, [bins.cli, 'report', '--config', config], { ...surroundings, stdio: 'inherit' })
} finally {
  sandbox.remove()
}
