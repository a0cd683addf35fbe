import { bins, prepareGemini, startGeminiMock } from '@sluice-mcp/test-kit'
import { expect, onTestFinished, test } from 'vitest'
import { converse, QUESTION, ROOTS, resultIdIn, setUpParity } from './parity.js'

const call = (name, args = {}) => ({ call: `mcp_db_${name}`, args })
const rule = (decision, ...tools) =>
  `[[rule]]\nmcpName = "db"\ntoolName = ${JSON.stringify(tools)}\ndecision = "${decision}"\npriority = 100\n`

const SUBAGENTS_ALLOWED = '[[rule]]\ntoolName = "invoke_agent"\ndecision = "allow"\npriority = 100\n'

async function setUpGemini() {
  const world = setUpParity('gemini')
  const { sandbox, run, db, mail, hook } = world
  let turns = []
  const mock = await startGeminiMock(({ body }) => {
    const turn = turns.shift() ?? { text: 'Done.' }
    return typeof turn === 'function' ? turn(JSON.stringify(body.contents.at(-1))) : turn
  })
  onTestFinished(mock.close)
  const env = prepareGemini(sandbox, mock, {
    mcpServers: { db: db.entry, mail: { ...mail.entry, trust: true } },
    hooks: {
      BeforeTool: [{ matcher: 'mcp_db_.*', hooks: [hook] }],
      AfterTool: [{ matcher: 'mcp_mail_.*', hooks: [hook] }],
    },
  })
  const rules = [
    rule('allow', 'query', 'guarded', 'refuse', 'large', 'ask'),
    rule('ask_user', 'update'),
    rule('deny', 'drop'),
  ]
  sandbox.write('home/.gemini/policies/mine.toml', [...rules, SUBAGENTS_ALLOWED].join('\n'))
  sandbox.write(
    'home/.gemini/agents/reader.md',
    '---\nname: reader\ndescription: Reads\ntools: [mcp_db_query]\n---\nRead.',
  )

  const start = (flags, options) =>
    run(process.execPath, [bins.gemini, '-m', 'flash', ...flags], {
      env: { ...env, GEMINI_CLI_TRUST_WORKSPACE: 'true', GEMINI_CLI_NO_RELAUNCH: 'true' },
      ...options,
    })

  async function record(steps, talk) {
    turns = steps
    const first = mock.requests.length
    const prompts = await talk()
    const bodies = mock.requests.slice(first).map(({ body }) => body)
    const declared = bodies.map(({ tools }) => tools[0].functionDeclarations.map(({ name }) => name))
    const parts = bodies.flatMap(({ contents }) => contents.at(-1).parts)
    return {
      prompts,
      offered: declared.map((names) => names.filter((name) => /^mcp_(db|mail)_(?!describe_tools)/.test(name)).join()),
      // For an unknown tool it suggests near names, among which Sluice's two can be.
      results: parts.flatMap(({ functionResponse: part }) =>
        part ? JSON.stringify(part.response).replace(/Did you mean.*/, '') : [],
      ),
    }
  }

  return {
    ...world,
    /** Only here can a script answer its prompts, and only in the other does it run hooks. */
    inEditor: (...steps) => record(steps, () => answerPrompts(start(['--acp']), sandbox.project)),
    headless: (...steps) => record(steps, () => start(['-p', 'Go.'], { stdin: 'ignore' }).then(() => [])),
  }
}

/** The user refuses `insert`, and allows the rest. Resolves with the tools that they were asked about. */
async function answerPrompts(child, cwd) {
  const prompts = []
  const request = (method, params) => ({ jsonrpc: '2.0', id: method, method, params })
  await converse(
    child,
    request('initialize', { protocolVersion: 1 }),
    ({ id, method, params, result, error }, send) => {
      expect(error).toBeUndefined()
      if (id === 'initialize') send(request('session/new', { cwd, mcpServers: [] }))
      if (id === 'session/new') {
        send(request('session/prompt', { sessionId: result.sessionId, prompt: [{ type: 'text', text: 'Go.' }] }))
      }
      if (method === 'session/request_permission') {
        const [tool] = params.toolCall.toolCallId.split(/__|-/)
        prompts.push(tool)
        const kind = tool === 'mcp_db_insert' ? 'reject_once' : 'allow_once'
        const { optionId } = params.options.find((option) => option.kind === kind)
        send({ jsonrpc: '2.0', id, result: { outcome: { outcome: 'selected', optionId } } })
      }
      return id === 'session/prompt'
    },
  )
  return prompts
}

test('Gemini CLI gives the same prompts, calls and results alone and after init', async () => {
  const { inEditor, headless, expectParity } = await setUpGemini()
  const alone = await expectParity(async () => ({
    asked: await inEditor(...['query', 'update', 'insert', 'peek', 'drop'].map((name) => call(name))),
    unasked: await headless(
      call('guarded'),
      call('refuse'),
      call('ask', ROOTS),
      call('ask', QUESTION),
      { call: 'mcp_mail_send' },
      { call: 'invoke_agent', args: { agent_name: 'reader', prompt: 'Read.' } },
      call('query', { sql: 'in the subagent' }),
      call('refuse'),
      { call: 'complete_task', args: { result: 'Read.' } },
    ),
  }))

  expect(alone.asked.prompts).toEqual(['mcp_db_update', 'mcp_db_insert', 'mcp_db_peek'])
  expect(alone.calls.map(([name]) => name)).toEqual([
    'query',
    'update',
    'peek',
    'refuse',
    'ask',
    'ask',
    'query',
    'send',
  ])
  // It cannot put a server's question to the user.
  expect(alone.unasked.results.join()).toMatch(/The hook says no.*Refused on purpose.*file:\/\/.*Method not found/s)
  expect(alone.hooks.join()).toContain('AfterTool')
  expect(alone.unasked.offered).toContain('mcp_db_query')
})

test('it reads a definition, and the rest of a large result, without a prompt', async () => {
  const { inEditor, init } = await setUpGemini()
  await init()
  const { prompts, results } = await inEditor(
    call('describe_tools', { tools: ['large'] }),
    call('large', { bytes: 200_000 }),
    (preview) => ({ call: 'mcp_sluice_read_result', args: { id: resultIdIn(preview), lines: '9000' } }),
  )
  expect(prompts).toEqual([])
  expect(results).toEqual(['bytes', 'read_result', '0123456789 word'].map((text) => expect.stringContaining(text)))
})
