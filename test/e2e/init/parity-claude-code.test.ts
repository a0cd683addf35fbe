import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { anthropicEnv, bins, script, startAnthropicMock } from '@sluice-mcp/test-kit'
import { expect, onTestFinished, test } from 'vitest'
import { converse, QUESTION, ROOTS, resultIdIn, setUpParity } from './parity.js'

const call = (name, input = {}) => ({ tool: `mcp__db__${name}`, input })
const STREAMING = '-p --verbose --input-format=stream-json --output-format=stream-json --permission-prompt-tool=stdio'

async function setUpClaude() {
  const world = setUpParity('claude-code')
  const { sandbox, run, db, mail, hook } = world
  const mock = await startAnthropicMock()
  onTestFinished(mock.close)
  sandbox.write('home/.claude/.claude.json', { mcpServers: { db: db.entry, mail: mail.entry } })
  sandbox.write('home/.claude/settings.json', {
    permissions: {
      defaultMode: 'default',
      allow: [
        'mcp__mail',
        ...['query', 'update', 'guarded', 'refuse', 'large', 'ask'].map((name) => `mcp__db__${name}`),
      ],
      ask: ['mcp__db__update'],
      deny: ['mcp__db__drop'],
    },
    hooks: {
      PreToolUse: [{ matcher: 'mcp__db__.*', hooks: [hook] }],
      PostToolUse: [{ matcher: 'mcp__mail__.*', hooks: [hook] }],
    },
  })
  sandbox.write(
    'home/.claude/agents/reader.md',
    '---\nname: reader\ndescription: Reads\ntools: mcp__db__query\n---\nRead.',
  )

  /** The user allows `update`, refuses the rest, and answers the server's question. */
  async function session(...steps) {
    const prompts = []
    const results = []
    const first = mock.requests.length
    const env = { ...anthropicEnv(mock), ENABLE_TOOL_SEARCH: 'false', CLAUDE_CODE_DISABLE_BACKGROUND_TASKS: '1' }
    const task = { type: 'user', message: { role: 'user', content: script(...steps) } }
    await converse(
      run(bins.claude, STREAMING.split(' '), { env }),
      task,
      ({ type, request, request_id, message }, send) => {
        if (type === 'control_request') {
          prompts.push(request.tool_name ?? request.message)
          send({ type: 'control_response', response: { subtype: 'success', request_id, response: answerTo(request) } })
        }
        const blocks = type === 'user' ? message.content.filter((block) => block.type === 'tool_result') : []
        results.push(...blocks.map(({ content, is_error }) => JSON.stringify({ content, is_error })))
        return type === 'result'
      },
    )
    const offered = mock.requests
      .slice(first)
      .map(({ body }) => body.tools?.filter(({ name }) => /^mcp__(db|mail)__/.test(name)))
    // The subagent's report holds its id and its timing.
    return { prompts, offered, results: results.filter((text) => !text.includes('agentId')) }
  }
  return { ...world, session }
}

function answerTo({ subtype, tool_name, input }) {
  if (subtype === 'elicitation') return { action: 'accept', content: { table: 'users' } }
  return tool_name === 'mcp__db__update'
    ? { behavior: 'allow', updatedInput: input }
    : { behavior: 'deny', message: 'No.' }
}

test('Claude Code gives the same prompts, calls and results alone and after init', async () => {
  const { session, expectParity } = await setUpClaude()
  const ofSubagent = script(call('query', { sql: 'in the subagent' }), call('refuse'))
  const alone = await expectParity(() =>
    session(
      call('query', { sql: 'select 1' }),
      ...['update', 'insert', 'peek', 'drop', 'guarded', 'refuse'].map((name) => call(name)),
      call('ask', ROOTS),
      call('ask', QUESTION),
      { tool: 'mcp__mail__send' },
      { tool: 'Agent', input: { subagent_type: 'reader', description: 'Read', prompt: ofSubagent } },
    ),
  )

  expect(alone.prompts).toEqual(['mcp__db__update', 'mcp__db__insert', 'mcp__db__peek', 'Which table?'])
  expect(alone.calls.map(([name]) => name)).toEqual(['query', 'update', 'refuse', 'ask', 'ask', 'query', 'send'])
  expect(alone.results.join()).toMatch(/The hook says no.*Refused on purpose.*file:\/\/.*users/s)
  expect(alone.hooks.at(-2)).toContain('PostToolUse')
  expect(alone.offered.map((tools) => tools?.length)).toContain(1)
})

test('an idle server is not started, and the rest of a large result is read without a prompt', async () => {
  const { session, init, mail, sandbox } = await setUpClaude()
  // The entry's own HOME must not give it a store of its own.
  const { mcpServers } = JSON.parse(readFileSync(join(sandbox.home, '.claude/.claude.json'), 'utf8'))
  mcpServers.db.env = { HOME: sandbox.project, XDG_CACHE_HOME: sandbox.project }
  sandbox.write('home/.claude/.claude.json', { mcpServers })
  await init()

  const [preview] = (await session(call('large', { bytes: 200_000 }))).results
  const starts = mail.log('start').length
  const later = await session({ tool: 'mcp__sluice__read_result', input: { id: resultIdIn(preview), lines: '9000' } })
  expect(later).toMatchObject({ prompts: [], results: [expect.stringContaining('0123456789 word')] })
  expect(mail.log('start')).toHaveLength(starts)
})
