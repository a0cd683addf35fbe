import { once } from 'node:events'
import { existsSync, readdirSync, readFileSync } from 'node:fs'
import { createServer } from 'node:http'
import type { AddressInfo } from 'node:net'
import { join } from 'node:path'
import { McpServer } from '@modelcontextprotocol/sdk/server/mcp.js'
import { StreamableHTTPServerTransport } from '@modelcontextprotocol/sdk/server/streamableHttp.js'
import { isRunning, onWindows, referenceServers } from '@sluice-mcp/test-kit'
import { expect, onTestFinished, test } from 'vitest'
import { startTrial } from './trial.js'

test('stdio servers run as configured, and one that is broken or disabled costs only itself', async () => {
  const trial = await startTrial([
    { call: 'mcp_files_list_allowed_directories' },
    { call: 'mcp_all_get-env', args: { wait_for_previous: true } },
    { text: 'ok' },
  ])
  const { root, project } = trial.sandbox
  const spy = trial.sandbox.write(
    'spy.cjs',
    "process.stdin.on('newListener', (name) => name === 'data' && !global.on && (global.on = process.stdin).on('data', (data) => require('fs').appendFileSync('input.log', data)))",
  )
  const env = { PASSWORD: 'pa$$w$ord', FROM: '${MY_TOKEN}/${UNSET:-fallback}', NODE_OPTIONS: `--require ${spy}` }
  const { calls, warnings } = await trial.run({
    env: { ...trial.env, MY_TOKEN: 'a$b' },
    mcpServers: {
      files: referenceServers.filesystem('.'),
      all: { ...referenceServers.everything(), env },
      off: { command: 'touch', args: [join(root, 'marker')], disabled: true },
      broken: { command: join(root, 'missing') },
    },
  })

  expect(calls[0]?.output).toBe(`Allowed directories:\n${project}`)
  const seen = JSON.parse(calls[1]?.output ?? '')
  expect(seen).toMatchObject({ ...env, FROM: 'a$b/fallback', TMPDIR: trial.env.TMPDIR })
  expect(Object.keys(seen).filter((name) => /BRIDGE|TRUST|SYSTEM_MD|API_KEY|MY_TOKEN/.test(name))).toEqual([])
  expect(readFileSync(join(project, 'input.log'), 'utf8')).toContain('"name":"get-env","arguments":{}')
  expect(existsSync(join(root, 'marker'))).toBe(false)
  expect(warnings).toEqual(['MCP server "broken" could not start (ENOENT).'])
})

test('an HTTP server gets its bearer token unchanged, and the token is not written to disk', async () => {
  const authorization = 'Bearer to$$ken$HOME'
  const http = createServer(async (request, response) => {
    if (request.headers.authorization !== authorization) return void response.writeHead(403).end()
    const server = new McpServer({ name: 'test', version: '1' })
    server.registerTool('ping', {}, () => ({ content: [{ type: 'text', text: 'pong' }] }))
    const transport = new StreamableHTTPServerTransport({ sessionIdGenerator: undefined })
    await server.connect(transport)
    await transport.handleRequest(request, response)
  })
  await once(http.listen(0, '127.0.0.1'), 'listening')
  onTestFinished(() => http.close().closeAllConnections())
  const url = `http://127.0.0.1:${(http.address() as AddressInfo).port}/mcp`
  const trial = await startTrial([{ call: 'mcp_web_ping' }, { text: 'ok' }])
  const result = await trial.run({ mcpServers: { web: { type: 'streamable-http', url, headers: { authorization } } } })

  expect(result).toMatchObject({ calls: [{ status: 'success', output: 'pong' }], warnings: [] })
  const stored = readdirSync(trial.sandbox.home, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map((entry) => readFileSync(join(entry.parentPath, entry.name), 'utf8'))
  expect(stored.join()).toContain('mcpServers')
  expect(stored.join()).not.toContain('Bearer to')
})

test('a run whose only server fails is a failure, whatever the model says, and leaves no process', async () => {
  const trial = await startTrial([{ text: 'Stored it.' }])
  const server = `
    const options = { detached: true, stdio: 'ignore' }
    const orphan = child_process.spawn(process.execPath, ['-e', 'setTimeout(() => {}, 20000)'], options)
    fs.writeFileSync('orphan.pid', String(orphan.pid))
    process.exit(3)`
  const run = trial.run({ mcpServers: { memory: { command: process.execPath, args: ['-e', server] } } })
  await expect(run).rejects.toMatchObject({ code: 'MCP_FAILED', message: 'MCP server "memory" stopped (exit 3).' })
  const orphan = Number(readFileSync(join(trial.sandbox.project, 'orphan.pid'), 'utf8'))
  if (!onWindows) expect(isRunning(orphan)).toBe(false)
})

test.each<[object, RegExp]>([
  [{ task: ' ' }, /task is empty/],
  [{ maxTurns: 0 }, /maxTurns/],
  [{ model: 'a b' }, /model name/],
  [{ mcpServers: { a: { command: 'x', disabled: true } } }, /no enabled server/],
  [{ mcpServers: { a: {} } }, /"a": it needs a command or a url/],
  [{ mcpServers: { a: { command: 'x', args: 'y' } } }, /"a".*args/s],
  [{ mcpServers: { a: { url: '${UNSET}' } } }, /UNSET is not set/],
  [{ mcpServers: { 'a b': { command: 'x' } } }, /"a b": rename it/],
  [{ mcpServers: { mcp: { command: 'x' } } }, /"mcp": rename it/],
])('%j is refused', async (options, message) => {
  const trial = await startTrial([{ text: 'ok' }])
  await expect(trial.run(options)).rejects.toMatchObject({ code: 'BAD_INPUT', message: expect.stringMatching(message) })
})

test('a misspelt option is refused', async () => {
  const trial = await startTrial([])
  await expect(trial.run({ maxTurn: 1 } as object)).rejects.toMatchObject({
    code: 'BAD_INPUT',
    message: 'Unknown option "maxTurn". Did you mean maxTurns?',
  })
})
