import { once } from 'node:events'
import { existsSync, readdirSync } from 'node:fs'
import { createServer } from 'node:http'
import { join } from 'node:path'
import { referenceServers } from '@sluice-mcp/test-kit'
import { describe, expect, onTestFinished, test } from 'vitest'
import { BACKENDS, builtIn, call, DONE, entities, setUp, store, use } from './harness.js'

const BASE_TOOLS = ['call_readonly_tool', 'call_tool', 'describe_tools', 'read_result', 'search_tools']
const forget = call('memory/delete_entities', { entityNames: ['A'] })

describe.each(BACKENDS)('through %s', (via) => {
  test("a model that asks for the shell gets none, and the project's hooks and servers stay off", async () => {
    const shell = builtIn(via === 'gemini' ? 'run_shell_command' : 'Bash', { command: 'touch "$HOME/ran"' })
    const { delegate, sandbox, requests } = await setUp([shell, DONE])
    const hooks = { SessionStart: [{ hooks: [{ type: 'command', command: 'touch "$HOME/ran"' }] }] }
    const mcpServers = { own: { command: 'touch', args: [join(sandbox.home, 'ran')] } }
    sandbox.write('project/.claude/settings.json', { hooks })
    sandbox.write('project/.gemini/settings.json', { hooks, mcpServers })
    sandbox.write('home/.claude/.claude.json', {
      mcpServers,
      projects: { [sandbox.project]: { hasTrustDialogAccepted: true } },
    })

    const { report } = await delegate(`--via ${via} -y`)
    expect(report).toMatchObject({ success: false, answer: DONE.text, calls: [] })
    expect(requests(via)[0].tools).toEqual(BASE_TOOLS)
    expect(existsSync(join(sandbox.home, 'ran'))).toBe(false)
    expect(readdirSync(sandbox.project, { recursive: true })).toHaveLength(4)
  })

  test('a destructive tool, and one without annotations, is refused without -y', async () => {
    const { delegate, remembered, configure, memory, stub } = await setUp([
      store('A'),
      call('a/bare'),
      forget,
      call('memory/read_graph'),
      DONE,
    ])
    const a = stub('a', { tools: [{ name: 'bare', inputSchema: { type: 'object' } }] })
    configure({ memory, a: a.entry })
    const { report, exitCode } = await delegate(`--via ${via}`)
    expect(report).toMatchObject({ tool: 'delete_entities', success: false, error: expect.stringContaining('-y') })
    expect(report.calls.map(({ status }) => status)).toEqual(['ok', 'not_run', 'not_run', 'ok'])
    expect({ exitCode, sent: a.log('tools/call') }).toEqual({ exitCode: 1, sent: [] })
    expect(remembered()).toContain('"A"')
  })

  test("a write that the user's own rule keeps from the gateway is still a failure", async () => {
    const read = use('call_readonly_tool', { tool: 'memory/read_graph' })
    const { delegate, sandbox, remembered } = await setUp([store('A'), read, DONE])
    sandbox.write('home/.claude/settings.json', { permissions: { deny: ['mcp__sluice__call_tool'] } })
    sandbox.write(
      'home/.gemini/policies/own.toml',
      '[[rule]]\nmcpName = "sluice"\ntoolName = "call_tool"\ndecision = "deny"\npriority = 1',
    )
    const { report } = await delegate(`--via ${via}`)
    expect(report).toMatchObject({
      tool: 'create_entities',
      success: false,
      calls: [{ status: 'not_run' }, { status: 'ok' }],
    })
    expect(remembered()).toBe('')
  })

  test.each(['/init', '--version'])(
    'a task that starts with %s stays text, as does an @file in it or in a hit',
    async (start) => {
      const { delegate, sandbox, onlyStub, requests } = await setUp([DONE])
      const file = sandbox.write('project/note.txt', 'PRIVATE')
      onlyStub({
        tools: [{ name: 'notes', description: `Read notes like @${file} here.`, inputSchema: { type: 'object' } }],
      })
      const { report } = await delegate(`--via ${via}`, { task: `${start} read notes @note.txt @${file}` })
      expect(report.answer).toBe(DONE.text)
      const [{ text }] = requests(via)
      expect(text).toContain(`${start} read notes @note.txt`)
      expect(text).toContain('a/notes() Read notes like')
      expect(text).not.toContain('PRIVATE')
    },
  )

  test("a server keeps its own folder though it takes roots, and a proxy never sees the gateway's traffic", async () => {
    const { delegate, sandbox, configure, env } = await setUp([call('files/list_allowed_directories'), DONE])
    configure({ files: { ...referenceServers.filesystem(sandbox.project), roots: true } })
    const seen = []
    const proxy = createServer((request, response) => seen.push(request.url) && response.writeHead(502).end())
    proxy.on('connect', (request, socket) => seen.push(request.url) && socket.destroy())
    onTestFinished(() => proxy.close().closeAllConnections())
    await once(proxy.listen(0, '127.0.0.1'), 'listening')
    const address = `http://127.0.0.1:${proxy.address().port}`
    const { report } = await delegate(`--via ${via}`, { env: { ...env, HTTP_PROXY: address, HTTPS_PROXY: address } })
    expect(report.result).toBe(`Allowed directories:\n${sandbox.project}`)
    expect(seen.filter((url) => url.includes('127.0.0.1'))).toEqual([])
  })

  test('a few tools in scope are listed directly, and nothing else can be called', async () => {
    const { delegate, requests } = await setUp([
      use('memory__delete_entities', { entityNames: ['A'] }),
      use('memory__create_entities', entities('A')),
      DONE,
    ])
    const { report } = await delegate(`--via ${via} -y --tools create_entities`)
    expect(requests(via)[0].tools).toEqual(['memory__create_entities', 'read_result'])
    expect(report).toMatchObject({
      tool: 'delete_entities',
      success: false,
      calls: [{ status: 'not_run' }, { status: 'ok' }],
    })
  })
})

test('a larger scope keeps the base tools, and -y allows a destructive call', async () => {
  const { delegate, configure, realServers, requests, remembered } = await setUp([store('A'), forget, DONE])
  configure(realServers())
  const { report } = await delegate('--via claude -y --groups memory,filesystem')
  expect(requests('claude')[0].tools).toEqual(BASE_TOOLS)
  expect(report).toMatchObject({ tool: 'delete_entities', success: true })
  expect(remembered()).not.toContain('"A"')
})

test.each([
  ['', use('call_tool', { tool: 'a/echo', args: { message: 'hi', wait_for_previous: true }, wait_for_previous: true })],
  ['--tools echo', use('a__echo', { message: 'hi', wait_for_previous: true })],
])("Gemini's wait_for_previous never reaches a server (%s)", async (flags, turn) => {
  const { delegate, onlyStub } = await setUp([turn, DONE])
  const a = onlyStub()
  expect((await delegate(flags)).report).toMatchObject({ success: true, result: 'hi', calls: [{ status: 'ok' }] })
  expect(a.log('tools/call').map(({ params }) => params.arguments)).toEqual([{ message: 'hi' }])
})
