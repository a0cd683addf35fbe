import { join } from 'node:path'
import { countTokens } from '@sluice-mcp/catalog'
import { processTree, referenceServers, textOf } from '@sluice-mcp/test-kit'
import { expect, test } from 'vitest'
import { setUp } from './harness.js'

test('a second start names the servers and counts, and searches without starting one', async () => {
  const { start, stub } = setUp()
  const a = stub('a', { tools: ['echo', 'count'], instructions: 'Mind the gap.' })
  const config = { mcpServers: { a: a.entry, off: { command: 'x', disabled: true } } }
  const first = await start(config)
  expect(await first.text('search_tools', { query: 'echo' })).toMatch(/^a\/echo.*Mind the gap\.$/s)
  expect(await first.text('search_tools', { query: 'echo' })).not.toContain('Mind the gap.')
  await first.close()

  const client = await start(config)
  expect(client.instructions).toBe(
    'Servers (tools): a (2). Find their tools with search_tools.\n\nInstructions of a:\nMind the gap.',
  )
  expect(await client.text('search_tools', {})).toContain('a (2): echo, count')
  expect(await client.text('search_tools', { server: 'a' })).toMatch(
    /^a\/echo Runs echo\. \[read\]\na\/count.*Mind the gap\./s,
  )
  expect(await client.text('search_tools', { query: 'echo', limit: '1', server: null })).toBe(
    'a/echo(message: string) Runs echo. [read]',
  )
  expect(await client.text('describe_tools', { tools: ['echo'] })).toContain('message: string')
  expect(await client.text('search_tools', { server: 'aa' })).toContain('Did you mean a?')
  expect(await client.text('search_tools', { query: 'xylophone' })).toContain('No match')
  expect(processTree(client.child.pid)).toHaveLength(1)
  expect(a.log('start')).toHaveLength(1)

  // A name that the listing lacks is put to the server first.
  a.change({ tools: ['echo', 'count', 'added'] })
  expect(await client.text('describe_tools', { tools: ['a/added', 'a/cont'] })).toMatch(
    /Runs added.*Did you mean a\/count/s,
  )
})

test('the first hit is whole, and the others get shorter as it leads them', async () => {
  const { start, stub } = setUp()
  const inputSchema = { type: 'object', properties: { wait: { type: 'integer', description: 'In seconds' } } }
  const tool = (name, description) => ({ name, description, inputSchema })
  const tools = [tool('restart_pod', 'Restarts a pod.'), tool('get_logs', 'Prints what was logged since a restart.')]
  const client = await start({ mcpServers: { a: stub('a', { tools }).entry, b: stub('b', { tools }).entry } })
  expect((await client.text('search_tools', { query: 'restart a pod' })).split('\n')).toEqual([
    'a/restart_pod(wait?: int /* In seconds */) Restarts a pod.',
    'b/restart_pod(wait?: int /* In seconds */) Restarts a pod.',
    'a/get_logs(…)',
    'b/get_logs(…)',
  ])
})

test.each([[[]], [['--pro-mode']]])('long instructions do not push out those of later servers %j', async (args) => {
  const { start, stub } = setUp()
  const long = (name) => `Use ${name} for libraries. ${'Mind the gap. '.repeat(250)}The end of ${name}.`
  const texts = { a: long('a'), b: long('b'), c: 'Ask c first.' }
  const entries = Object.entries(texts).map(([name, instructions]) => [name, stub(name, { instructions }).entry])
  const config = { mcpServers: Object.fromEntries(entries) }
  const first = await start(config, { args })
  await first.request('prompts/list')
  await first.close()

  const client = await start(config, { args })
  expect(client.instructions.length).toBeLessThanOrEqual(4000)
  expect(client.instructions).toMatch(/Use a for libraries.*….*Use b for libraries.*….*Ask c first\..*search_tools/s)
  expect(await client.names()).toContain('search_tools')
  expect(await client.text('search_tools', { server: 'b' })).toContain(texts.b)
})

test('the base tools are small, and marked to load at once', async () => {
  const { start } = setUp()
  const { tools } = (await (await start({ mcpServers: {} }, { args: ['--code'] })).request('tools/list')).result
  expect(tools.map(({ _meta }) => _meta['anthropic/alwaysLoad'])).toEqual(Array(6).fill(true))
  expect(tools.filter(({ annotations }) => !annotations?.readOnlyHint).map(({ name }) => name)).toEqual([
    'call_tool',
    'run_code',
  ])
  expect(await countTokens(JSON.stringify(tools.slice(0, 5)))).toBeLessThan(450)
  expect(await countTokens(JSON.stringify(tools[5]))).toBeLessThanOrEqual(150)
})

test('wrong or misplaced arguments run nothing, and the error has the signature', async () => {
  const { start, stub } = setUp()
  const strict = {
    name: 'strict',
    inputSchema: {
      type: 'object',
      properties: { n: { type: 'integer' }, mode: { enum: ['x', 'y'] } },
      additionalProperties: false,
    },
  }
  const a = stub('a', { tools: ['echo', strict] })
  const client = await start({ mcpServers: { a: a.entry } })
  const refusal = (args) => client.text('call_tool', args)
  expect(await refusal({ tool: 'a/echo', args: {} })).toBe('Not run: message is missing.\na/echo(message: string)')
  expect(await refusal({ tool: 'a/echo', message: 'hi' })).toMatch(
    /go in args, not beside it: message\.\na\/echo\(message: string\)/,
  )
  expect(await refusal({ tool: 'a/echo', args: '{"message":' })).toContain('not valid JSON')
  expect(await refusal({ tool: 'a/echo', args: ['hi'] })).toContain('must be an object')
  expect(await refusal({ name: 'a/echo' })).toContain('call_tool(tool: string')
  expect(await refusal({ tool: 'a/strict', args: { n: 'one', mode: 'z', extra: 1 } })).toContain(
    'n: expected integer, got string; mode: expected ["x","y"]; extra is not a parameter.',
  )
  expect(a.log('tools/call')).toEqual([])
})

test('arguments may be JSON text, extra keys pass, and what only the server can judge is left to it', async () => {
  const { start, stub } = setUp()
  const properties = {
    when: { type: 'string', format: 'date-time', pattern: '^(a+)+$' },
    page: { type: 'integer', default: 1 },
    note: { type: 'string', nullable: true },
    odd: { $ref: '#/nowhere' },
  }
  const a = stub('a', { tools: [{ name: 'lax', inputSchema: { type: 'object', properties, required: ['page'] } }] })
  const client = await start({ mcpServers: { a: a.entry } })
  for (const args of [{ when: `${'a'.repeat(60)}!`, note: null, extra: true }, { odd: 1 }]) {
    expect(JSON.parse(textOf(await client.via('lax', JSON.stringify(args))))).toEqual({ name: 'lax', args })
  }
})

test('a large result of the real filesystem server is paged, and its pages are the file', async () => {
  const { sandbox, sdkClient } = setUp()
  const content = Array.from({ length: 6000 }, (_, line) => `line ${line}: *some* __text__\n`).join('')
  const path = sandbox.write('project/big.md', content)
  const client = await sdkClient(
    { mcpServers: { files: referenceServers.filesystem(sandbox.project) } },
    { args: ['--pro-mode'] },
  )
  await client.listTools() // From here on the client checks results against any outputSchema that it was shown.
  const read = (args) => client.callTool({ name: 'read_result', arguments: args })

  let page = await client.callTool({ name: 'files__read_text_file', arguments: { path } })
  expect(page.structuredContent).toBeUndefined()
  const [, id] = /read_result.*?id\W+([\w-]+)/.exec(page.content.at(-1).text)
  let joined = page.content[0].text
  while (joined.length < content.length) {
    expect(await countTokens(textOf(page))).toBeLessThan(11_000)
    page = await read({ id, offset: joined.length })
    joined += page.content[0].text
  }
  expect(joined).toBe(content)
  expect(textOf(await read({ id, grep: '^line 5999:' }))).toContain('line 5999: *some*')
})

test('run_code chains real tools, and only its answer comes back', async () => {
  const { sandbox, start } = setUp()
  for (let file = 0; file < 10; file++) sandbox.write(`project/${file}.txt`, file % 5 === 0 ? 'urgent' : 'can wait')
  const mcpServers = {
    files: referenceServers.filesystem(sandbox.project),
    memory: referenceServers.memory(join(sandbox.root, 'memory.jsonl')),
  }
  const client = await start({ mcpServers, sluice: { deny: ['files/write_file'] } }, { args: ['--code'] })
  const code = `const paths = Array.from({ length: 10 }, (_, n) => ${JSON.stringify(sandbox.project)} + '/' + n + '.txt')
    const files = await Promise.all(paths.map((path) => call('files/read_text_file', { path })))
    const entities = files.flatMap(({ content }, n) => content === 'urgent' ? [{ name: 'file ' + n, entityType: 'file', observations: [] }] : [])
    await call('memory/create_entities', { entities })
    console.log(entities.length)
    await call('files/write_file', { path: paths[0], content: '' })`
  const { result } = await client.call('run_code', { code })
  expect(result.isError).toBe(true)
  expect(textOf(result)).toMatch(/Unknown tool files\/write_file.*memory\/create_entities/s)
  expect(
    await client.text('run_code', { code: 'return (await call("read_graph")).entities.map((entity) => entity.name)' }),
  ).toBe('["file 0","file 5"]')
})
