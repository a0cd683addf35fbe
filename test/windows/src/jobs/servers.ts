import assert from 'node:assert/strict'
import { readFileSync } from 'node:fs'
import { test } from 'node:test'
import { bins, type ServerEntry, wrapped } from '@sluice-mcp/test-kit'
import { built, call, oneEntry, User, underWine } from './user.js'

const ODD = ['two words', 'C:\\ends with\\', 'a&b|c<d>', 'Grüße 日本', '(x)', 'semi;colon,comma=']
/** Wine's cmd.exe does not parse these as the real one does. */
const ODDER = ['', 'say "hi"', '%PATH%', '100%', 'a^b', '!x!']

const withArguments = (entry: ServerEntry, more: string[]): ServerEntry => ({
  ...entry,
  args: [...entry.args, ...more],
})

test('node and .cmd servers get odd arguments whole, in place and behind one entry', async (t) => {
  const user = new User(t)
  const { entry } = user.stub('a')
  const servers = {
    node: withArguments({ ...entry, command: 'node' }, [...ODD, ...ODDER]),
    batch: withArguments(user.behindBatchFile('plain', entry), underWine ? ODD : [...ODD, ...ODDER]),
  }
  user.configure(servers)
  const gateway = await user.connect(oneEntry)
  for (const [name, server] of Object.entries(servers)) {
    const inPlace = await user.connect(wrapped(server))
    const expected = server.args.slice(server.args.indexOf('two words'))
    assert.deepEqual(JSON.parse(await call(inPlace, 'whereabouts')).argv, expected)
    assert.deepEqual(JSON.parse(await call(gateway, 'call_tool', { tool: `${name}/whereabouts` })).argv, expected)
  }
})

test('the real memory server runs through npx, in place and behind one entry', async (t) => {
  const user = new User(t)
  user.sandbox.write('project/package.json', {})
  user.behindBatchFile(
    'memory',
    { command: process.execPath, args: [built('memory-server')] },
    'project/node_modules/.bin',
  )
  user.sandbox.write('project/node_modules/.bin/memory', '') // npx looks for this, and cmd.exe then takes the batch file.
  const env = { MEMORY_FILE_PATH: user.pathOf('memory.jsonl'), npm_config_offline: 'true' }
  const memory = { command: 'npx', args: ['-y', 'memory'], env }
  user.configure({ memory })

  const entities = [{ name: 'Grüße', entityType: 'word', observations: [] }]
  assert.match(await call(await user.connect(wrapped(memory)), 'create_entities', { entities }), /Grüße/)
  assert.match(readFileSync(env.MEMORY_FILE_PATH, 'utf8'), /Grüße/)
  assert.match(await call(await user.connect(oneEntry), 'call_tool', { tool: 'memory/read_graph' }), /Grüße/)
})

test("an entry's Path replaces the inherited PATH", async (t) => {
  const user = new User(t)
  const entry = user.behindBatchFile('hidden', user.stub('a').entry, 'elsewhere')
  const Path = `${user.pathOf('elsewhere')};\${Path}`
  user.configure({ a: { ...entry, env: { Path } } })
  const { env } = JSON.parse(await call(await user.connect(oneEntry), 'call_tool', { tool: 'a/whereabouts' }))
  assert.equal(env.Path ?? env.PATH, `${user.pathOf('elsewhere')};${user.sandbox.env.PATH}`)
})

test('a large result is a preview, and another process reads the rest', async (t) => {
  const user = new User(t)
  const preview = await call(await user.connect(wrapped(user.stub('a').entry)), 'large', { bytes: 800_000 })
  assert.ok(preview.length < 20_000)
  const id = /"id":"([^"]+)"/.exec(preview)?.[1]
  const results = await user.connect({ command: process.execPath, args: [bins.gateway, 'results'] })
  assert.match(await call(results, 'read_result', { id, lines: '49999' }), /0123456789 word/)
  assert.match(await call(results, 'read_result', { id, code: 'return text.length' }), /800000/)
})
