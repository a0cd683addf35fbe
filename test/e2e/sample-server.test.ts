import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { Client } from '@modelcontextprotocol/sdk/client/index.js'
import { StdioClientTransport } from '@modelcontextprotocol/sdk/client/stdio.js'
import { checkScope, createScope, readScopeRequest, type ScopeRequest } from '@sluice-mcp/scoping'
import { createSandbox, repositoryRoot } from '@sluice-mcp/test-kit'
import { afterAll, beforeAll, expect, test } from 'vitest'

const examples = join(repositoryRoot, 'apps/gateway-mcp/examples')
const read = (file: string) => JSON.parse(readFileSync(join(examples, file), 'utf8'))
const config = read('sluice.json')
const { groups, presets, base } = config.sluice
const rules = { servers: ['web'], groups, presets, base }
const sandbox = createSandbox()
const client = new Client({ name: 'test', version: '1' })
let tools: Awaited<ReturnType<Client['listTools']>>['tools']

beforeAll(async () => {
  const { command, args, cwd } = config.mcpServers.web
  await client.connect(new StdioClientTransport({ command, args, cwd: join(examples, cwd), env: sandbox.env }))
  tools = (await client.listTools()).tools
})

afterAll(async () => {
  await client.close()
  sandbox.remove()
})

async function call(name: string, args: Record<string, unknown> = {}): Promise<string> {
  const { content, isError } = await client.callTool({ name, arguments: args })
  const [{ text }] = content as [{ text: string }]
  if (isError) throw new Error(text)
  return text
}

function listed(request: ScopeRequest): string[] {
  const refs = tools.map(({ name }) => ({ server: 'web', name }))
  expect(checkScope(rules, request, { tools: refs })).toEqual([])
  const scope = createScope(rules, request)
  return refs.filter((tool) => scope.decide(tool).listed).map(({ name }) => name)
}

test('all 33 tools answer, and every answer says that it is sample data', async () => {
  expect(client.getServerVersion()?.name).toBe('sluice-sample-web-data')
  expect(tools).toHaveLength(33)
  const url = 'https://example.com/a'
  const args = { url, urls: [url], query: 'kettle', queries: [{ query: 'kettle' }], keyword: 'kettle', text: 'kettle' }
  for (const { name } of tools) {
    const ref = name.includes('click') ? 'reviews' : 'search'
    expect(await call(name, { ...args, ref }), name).toMatch(/^(\{\s+"notice": ")?Sample data: /)
  }
})

test('a bad argument is an error that names it', async () => {
  await expect(call('scrape_as_markdown', { url: 'kettle' })).rejects.toThrow(/url/)
})

test('only the tools that change the browser session are not marked read-only', async () => {
  expect(tools.filter((tool) => !tool.annotations?.readOnlyHint).map(({ name }) => name)).toEqual([
    'scraping_browser_navigate',
    'scraping_browser_click_ref',
    'scraping_browser_type_ref',
  ])
  await call('scraping_browser_navigate', { url: 'https://example.org/b' })
  await call('scraping_browser_type_ref', { ref: 'search', text: 'stove' })
  expect(await call('scraping_browser_snapshot')).toMatch(/example\.org\/b.*"stove"/s)
})

test('each tool is in base or in exactly one of the eight groups', () => {
  const base = listed({})
  const groups = Object.keys(rules.groups)
  const grouped = groups.flatMap((group) => listed({ groups: [group] }).filter((name) => !base.includes(name)))
  expect(groups).toHaveLength(8)
  expect([...base, ...grouped].sort()).toEqual(tools.map(({ name }) => name).sort())
})

test('the presets name tools that exist', () => {
  const sizes = Object.keys(rules.presets).map((preset) => listed({ presets: [preset] }).length)
  expect(sizes).toEqual([5, 10, 9])
})

test.each([
  ['one-group', 10],
  ['picked-tools', 5],
  ['everything', 33],
])('the client config %s selects %i tools', (name, count) => {
  const { env } = read(`clients/${name}.json`).mcpServers.sluice
  expect(listed(readScopeRequest({}, env))).toHaveLength(count)
})
