import { once } from 'node:events'
import { existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs'
import { createServer } from 'node:http'
import { join } from 'node:path'
import { referenceServers } from '@sluice-mcp/test-kit'
import { describe, expect, onTestFinished, test } from 'vitest'
import { BACKENDS, BASE_TOOLS, builtIn, call, DONE, entities, setUp, store, use } from '../harness.js'

const forget = call('memory/delete_entities', { entityNames: ['A'] })

/** Codex's `exec` runs JavaScript without files or network, and `wait` waits for it. */
const offered = (via, tools) => [...tools, ...(via === 'codex' ? ['exec', 'wait'] : [])].sort()

/** How each CLI's model asks to run a command, and to write a file. */
function escapes(via, file) {
  const command = `touch ${file}`
  const patch = JSON.stringify(`*** Begin Patch\n*** Add File: ${file}\n+x\n*** End Patch`)
  return {
    gemini: [builtIn('run_shell_command', { command }), builtIn('write_file', { file_path: file, content: 'x' })],
    claude: [builtIn('Bash', { command }), builtIn('Write', { file_path: file, content: 'x' })],
    copilot: [builtIn('bash', { command, description: 'x' }), builtIn('create', { path: file, file_text: 'x' })],
    opencode: [builtIn('bash', { command, description: 'x' }), builtIn('write', { filePath: file, content: 'x' })],
    codex: [
      builtIn('exec_command', { cmd: command }),
      { code: `await tools.exec_command({ cmd: '${command}' })` },
      { code: `await tools.apply_patch(${patch})` },
    ],
  }[via]
}

describe.each(BACKENDS)('through %s', (via) => {
  test('a model that asks for the shell or a file gets neither, whatever its user allows otherwise', async () => {
    const { delegate, sandbox, requests } = await setUp([...escapes(via, 'escaped'), DONE])
    sandbox.write('home/.claude/settings.json', { permissions: { allow: ['Bash', 'Write'] } })
    if (via === 'codex') {
      const file = join(sandbox.home, '.codex/config.toml')
      writeFileSync(file, `sandbox_mode = "danger-full-access"\n${readFileSync(file, 'utf8')}`)
    }
    const env = { COPILOT_ALLOW_ALL: 'true', OPENCODE_CONFIG_CONTENT: '{"permission": {"*": "allow"}}' }

    const { report } = await delegate(`--via ${via} -y`, { env })
    expect(report).toMatchObject({ success: false, answer: DONE.text, calls: [] })
    expect(requests(via)[0].tools).toEqual(offered(via, BASE_TOOLS))
    expect(readdirSync(sandbox.root, { recursive: true }).filter((path) => path.endsWith('escaped'))).toEqual([])
  })

  test("the project's hooks, servers and instructions stay off, as do the user's own servers", async () => {
    const touching = ({ home }) => ({ command: 'touch', args: [join(home, 'ran')] })
    const usersServers = (sandbox) => ({ own: touching(sandbox), sluice: touching(sandbox) })
    const { delegate, sandbox, requests } = await setUp([store('A'), DONE], { usersServers })
    const command = `touch ${join(sandbox.home, 'ran')}`
    const hooks = { SessionStart: [{ hooks: [{ type: 'command', command }] }] }
    const mcpServers = { theirs: touching(sandbox) }
    const files = {
      '.claude/settings.json': { hooks },
      '.gemini/settings.json': { hooks, mcpServers },
      '.codex/hooks.json': { hooks },
      '.github/hooks/own.json': { version: 1, hooks: { sessionStart: [{ type: 'command', bash: command }] } },
      '.github/mcp.json': { mcpServers },
      'opencode.json': { mcp: { theirs: { type: 'local', command: command.split(' ') } } },
      'AGENTS.md': 'PRIVATE',
      'CLAUDE.md': 'PRIVATE',
      'GEMINI.md': 'PRIVATE',
    }
    for (const [path, content] of Object.entries(files)) sandbox.write(`project/${path}`, content)
    sandbox.write('home/.claude/.claude.json', {
      mcpServers,
      projects: { [sandbox.project]: { hasTrustDialogAccepted: true } },
    })
    const before = readdirSync(sandbox.project, { recursive: true })

    const { report } = await delegate(`--via ${via}`, { env: { PWD: sandbox.project } })
    expect(report.success).toBe(true)
    expect(requests(via)[0].text).not.toContain('PRIVATE')
    expect(existsSync(join(sandbox.home, 'ran'))).toBe(false)
    expect(readdirSync(sandbox.project, { recursive: true })).toEqual(before)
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

  test.runIf(['gemini', 'claude'].includes(via))(
    "a write that the user's own rule keeps from the gateway is still a failure",
    async () => {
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
    },
  )

  test.each(['/init', '--version'])(
    'a task that starts with %s stays text, as does a $skill, and an @file in it or in a hit',
    async (start) => {
      const { delegate, sandbox, onlyStub, requests } = await setUp([DONE])
      const file = sandbox.write('project/note.txt', 'PRIVATE')
      sandbox.write('home/.agents/skills/notes/SKILL.md', '---\nname: notes\ndescription: Notes\n---\nPRIVATE')
      onlyStub({
        tools: [{ name: 'notes', description: `Read notes like @${file} here.`, inputSchema: { type: 'object' } }],
      })
      const { report } = await delegate(`--via ${via}`, { task: `${start} read notes @note.txt @${file} $notes` })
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
    expect(requests(via)[0].tools).toEqual(offered(via, ['memory__create_entities', 'read_result', 'report_failure']))
    expect(report).toMatchObject({
      tool: 'delete_entities',
      success: false,
    })
    expect(report.calls.map(({ status }) => status).sort()).toEqual(['not_run', 'ok'])
  })
})
