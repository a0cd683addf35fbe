import { mkdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { pathToFileURL } from 'node:url'
import { referenceServers, sdkServer, textOf } from '@sluice-mcp/test-kit'
import { expect, onTestFinished, test } from 'vitest'
import { oddServer } from '../gateway/odd-server.js'
import { SdkClient } from '../protocol/harness.js'
import { setUp, wrapped } from './harness.js'

const answerOf = ({ result, error }) => ({ result, error })

test('the real everything server answers the same alone, wrapped, and wrapped with a stored listing', async () => {
  const { start } = setUp()
  const requests = [
    ['tools/list'],
    ['prompts/list'],
    ['resources/list'],
    ['resources/templates/list'],
    ['tools/call', { name: 'get-sum', arguments: { a: 1, b: 2 } }],
    ['tools/call', { name: 'get-sum', arguments: { a: '1' } }],
    ['tools/call', { name: 'get-tiny-image', arguments: {} }],
    ['tools/call', { name: 'no-such-tool', arguments: {} }],
    ['prompts/get', { name: 'args-prompt', arguments: { city: 'Hanoi' } }],
    ['prompts/get', { name: 'no-such-prompt' }],
    ['resources/read', { uri: 'demo://resource/static/document/architecture.md' }],
    ['resources/read', { uri: 'nothing://here' }],
    [
      'completion/complete',
      { ref: { type: 'ref/prompt', name: 'completable-prompt' }, argument: { name: 'department', value: 'E' } },
    ],
    ['logging/setLevel', { level: 'error' }],
    ['tasks/list'],
    ['no/such/method'],
  ]
  async function conversation(entry) {
    const client = await start(entry)
    const answers = [answerOf(client.opening)]
    for (const request of requests) answers.push(answerOf(await client.request(...request)))
    await client.close()
    return answers
  }
  const alone = await conversation(referenceServers.everything())
  const entry = wrapped(referenceServers.everything(), ['--whole'])
  expect(await conversation(entry)).toEqual(alone)
  expect(await conversation(entry)).toEqual(alone)
})

test('where it may preview, outputSchema is all that is missing', async () => {
  const { sandbox, start } = setUp()
  const server = referenceServers.filesystem(sandbox.project)
  const alone = await (await start(server)).tools()
  expect(alone.some(({ outputSchema }) => outputSchema)).toBe(true)
  expect(await (await start(wrapped(server))).tools()).toEqual(alone.map(({ outputSchema, ...tool }) => tool))
})

test("the server gets the client's own words, environment, name and capabilities, and its stderr is passed on", async () => {
  const { start } = setUp()
  const server = oddServer(`
    let hello
    const introduce = on.initialize
    on.initialize = (params) => introduce((hello = params))
    on['tools/call'] = (params) => {
      console.error('a line on stderr')
      return { content: [], hello, params, words: process.argv.slice(1), env: process.env }
    }`)
  const words = ['~/x', '${HOME}', '${UNSET}', '${EMPTY:-d}', '--', '--help', '']
  const env = { GROUPS: 'its-own', PRO_MODE: 'maybe', SLUICE_TOKEN: 'ours' }
  const capabilities = { roots: {}, extensions: { 'io.modelcontextprotocol/ui': { mimeTypes: ['text/html'] } } }
  const client = await start(wrapped({ ...server, args: [...server.args, ...words], env }), capabilities)
  const params = { name: 'unlisted', arguments: { n: '5' }, task: { ttl: 1 }, _meta: { own: 1 } }
  const { result } = await client.request('tools/call', params)
  expect(result).toMatchObject({ words, params, env: { GROUPS: 'its-own', PRO_MODE: 'maybe' } })
  expect(result.hello).toMatchObject({ capabilities, clientInfo: { name: 'wire-client', version: '1.0.0' } })
  expect(result.env).not.toHaveProperty('SLUICE_TOKEN')
  await expect.poll(() => client.stderr).toBe('a line on stderr\n')
})

test('a server with a capability of its own is started at once, and its notifications pass both ways', async () => {
  const { start } = setUp()
  const server = oddServer(`
    capabilities.experimental = { 'claude/channel': {} }
    on['notifications/own'] = (params) => send({ method: 'notifications/claude/channel', params })`)
  await (await start(wrapped(server))).close()
  const client = await start(wrapped(server))
  const echoed = () => {
    client.notify('notifications/own', { text: 'hi' })
    return client.notifications.at(-1)
  }
  await expect.poll(echoed).toEqual({ method: 'notifications/claude/channel', params: { text: 'hi' } })
})

test("the real filesystem server has the client's roots before its first call, and follows a change", async () => {
  const { sandbox } = setUp()
  const folders = ['first', 'second'].map((name) => join(sandbox.root, name))
  for (const folder of folders) mkdirSync(folder)
  const client = new SdkClient('2025')
  onTestFinished(() => client.close())
  await client.overEntry(sandbox, wrapped(referenceServers.filesystem(sandbox.project)))
  for (const folder of folders) {
    client.answer = () => ({ roots: [{ uri: pathToFileURL(folder).href }] })
    await client.sdk.sendRootsListChanged()
    await client.call('write_file', { path: 'note.txt', content: folder })
    expect(readFileSync(join(folder, 'note.txt'), 'utf8')).toBe(folder)
  }
})

test.each([
  ['2025', '1.x'],
  ['2026', '2026 only'],
  ['2025', '2026 only'],
])("a %s client is asked the question of a server on '%s'", async (generation, line) => {
  const { sandbox } = setUp()
  const client = new SdkClient(generation)
  onTestFinished(() => client.close())
  await client.overEntry(sandbox, wrapped(sdkServer(sandbox, 'a', line).entry))
  expect(await client.call('elicit', { text: 'Who?' })).toContain('re: Who?')
})

test('a probe of a 2025 server is refused, so that the client speaks its generation, and costs no second start', async () => {
  const { spawn, stub } = setUp()
  const a = stub('a')
  const client = spawn(wrapped(a.entry))
  const _meta = {
    'io.modelcontextprotocol/protocolVersion': '2026-07-28',
    'io.modelcontextprotocol/clientInfo': { name: 'wire-client', version: '1.0.0' },
    'io.modelcontextprotocol/clientCapabilities': {},
  }
  expect((await client.request('server/discover', { _meta })).error.code).toBe(-32601)
  const starts = a.log('start').length
  await client.initialize()
  expect((await client.request('tools/list')).result.tools[0].name).toBe('echo')
  expect(a.log('start')).toHaveLength(starts)
  expect(textOf(await client.call('count'))).toBe('1')
})

test('a list that fails is an error and not an empty list, and is asked for again in the next session', async () => {
  const { start, sandbox } = setUp()
  const server = oddServer(`on['resources/list'] = () => {
    if (!require('node:fs').existsSync('up')) throw { code: -32000, message: 'The database is down' }
    return { resources: [{ uri: 'db://a', name: 'a' }] }
  }`)
  const first = await start(wrapped(server))
  expect((await first.request('resources/list')).error).toEqual({ code: -32000, message: 'The database is down' })
  await first.close()
  sandbox.write('project/up', '')
  const second = await start(wrapped(server))
  expect((await second.request('resources/list')).result).toEqual({ resources: [{ uri: 'db://a', name: 'a' }] })
})

test('an answer under a wrong id ends its call, and is told of on stderr', async () => {
  const { start } = setUp()
  const client = await start(
    wrapped(oddServer(`on['tools/call'] = () => (send({ id: 42, result: { content: [] } }), never())`)),
  )
  const { error } = await client.request('tools/call', { name: 'seen' })
  expect(error.message).toContain('under the id 42')
  expect(client.stderr).toContain('answered under an id that no request has')
})
