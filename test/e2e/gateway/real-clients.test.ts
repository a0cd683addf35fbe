import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { anthropicEnv, bins, referenceServers, script, startAnthropicMock, textOf } from '@sluice-mcp/test-kit'
import { execa } from 'execa'
import { expect, onTestFinished, test } from 'vitest'
import { setUp } from './harness.js'

const entities = [{ name: 'Sluice', entityType: 'project', observations: ['Saves tokens'] }]

function realServers(sandbox) {
  const file = join(sandbox.root, 'memory.jsonl')
  const mcpServers = {
    memory: referenceServers.memory(file),
    filesystem: referenceServers.filesystem(sandbox.project),
    everything: referenceServers.everything(),
  }
  return { file, config: { mcpServers } }
}

test('an SDK client searches, then stores an entity in the real memory server', async () => {
  const { sandbox, sdkClient } = setUp()
  const { file, config } = realServers(sandbox)
  const client = await sdkClient(config)
  expect((await client.listTools()).tools.map(({ name }) => name)).toEqual([
    'search_tools',
    'describe_tools',
    'call_tool',
    'call_readonly_tool',
    'read_result',
  ])

  const search = async () =>
    textOf(
      await client.callTool({ name: 'search_tools', arguments: { query: 'create entities in the knowledge graph' } }),
    )
  await expect.poll(search).toMatch(/^memory\/create_entities\(entities: .*entityType/)
  const result = await client.callTool({
    name: 'call_tool',
    arguments: { tool: 'memory/create_entities', args: { entities } },
  })
  expect(result.structuredContent).toEqual({ entities })
  expect(readFileSync(file, 'utf8')).toContain('Saves tokens')
})

test('the real Claude Code CLI does the same, with the base tools loaded at once', async () => {
  const { sandbox, launch } = setUp()
  const { file, config } = realServers(sandbox)
  const mock = await startAnthropicMock()
  onTestFinished(mock.close)
  const steps = script(
    { tool: 'mcp__sluice__search_tools', input: { query: 'create entities', server: 'memory' } },
    { tool: 'mcp__sluice__call_tool', input: { tool: 'memory/create_entities', args: { entities } } },
    { text: 'Stored.' },
  )
  const mcpConfig = JSON.stringify({ mcpServers: { sluice: { command: process.execPath, args: launch(config).args } } })
  const { stdout } = await execa(
    bins.claude,
    ['--print', '--strict-mcp-config', `--mcp-config=${mcpConfig}`, '--allowedTools=mcp__sluice'],
    {
      input: `Remember this. ${steps}`,
      cwd: sandbox.project,
      env: { ...sandbox.env, ...anthropicEnv(mock) },
      extendEnv: false,
    },
  )

  expect(stdout).toBe('Stored.')
  expect(readFileSync(file, 'utf8')).toContain('Saves tokens')
  const turns = mock.requests.map(({ body }) => body).filter(({ tools }) => tools?.length)
  expect(turns[0].tools.find(({ name }) => name === 'mcp__sluice__search_tools')).not.toHaveProperty(
    'defer_loading',
    true,
  )
  expect(JSON.stringify(turns[1].messages)).toContain('memory/create_entities(entities:')
})

test("the everything server's images, prompts, resources and completions pass through", async () => {
  const { sdkClient } = setUp()
  const client = await sdkClient(
    { mcpServers: { everything: referenceServers.everything() } },
    { args: ['--pro-mode'] },
  )
  const image = await client.callTool({ name: 'everything__get-tiny-image', arguments: {} })
  expect(image.content.map(({ type }) => type)).toContain('image')

  const prompt = await client.getPrompt({ name: 'everything__args-prompt', arguments: { city: 'Hanoi' } })
  expect(JSON.stringify(prompt)).toContain('Hanoi')
  const [{ uri }] = (await client.listResources()).resources
  expect((await client.readResource({ uri })).contents[0].uri).toBe(uri)
  const [{ uriTemplate }] = (await client.listResourceTemplates()).resourceTemplates
  expect((await client.readResource({ uri: uriTemplate.replace(/\{\w+\}/, '3') })).contents).toHaveLength(1)
  const { completion } = await client.complete({
    ref: { type: 'ref/prompt', name: 'everything__completable-prompt' },
    argument: { name: 'department', value: 'E' },
  })
  expect(completion.values).toEqual(['Engineering'])
})

test('a second session of the real Claude Code CLI starts no server to search it', async () => {
  const { sandbox, launch, stub } = setUp()
  const a = stub('a')
  const mock = await startAnthropicMock()
  onTestFinished(mock.close)
  const sluice = { command: process.execPath, args: launch({ mcpServers: { a: a.entry } }).args }
  const mcpConfig = JSON.stringify({ mcpServers: { sluice } })
  const session = () =>
    execa(bins.claude, ['--print', '--strict-mcp-config', `--mcp-config=${mcpConfig}`, '--allowedTools=mcp__sluice'], {
      input: script({ tool: 'mcp__sluice__search_tools', input: { query: 'echo' } }, { text: 'Found.' }),
      cwd: sandbox.project,
      env: { ...sandbox.env, ...anthropicEnv(mock) },
      extendEnv: false,
    })
  await session()
  const starts = a.log('start').length
  await session()
  expect(JSON.stringify(mock.requests.at(-1).body)).toContain('a/echo(')
  expect(a.log('start')).toHaveLength(starts)
})
