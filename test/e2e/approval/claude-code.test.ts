import { existsSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { createInterface } from 'node:readline'
import { anthropicEnv, bins, script, startAnthropicMock } from '@sluice-mcp/test-kit'
import { expect, onTestFinished, test } from 'vitest'
import { ALWAYS, DECLINE, setUp } from './harness.js'

const call = (tool, args) => ({ tool: 'mcp__sluice__call_tool', input: { tool, args } })

/** The real Claude Code, allowed to use all of the gateway's tools, in front of real servers. */
async function withClaudeCode() {
  const { sandbox, run, realServers } = setUp()
  const { filesystem, memory } = realServers()
  const config = sandbox.write('config.json', { mcpServers: { filesystem, memory } })
  const mock = await startAnthropicMock()
  onTestFinished(mock.close)
  const sluice = { command: process.execPath, args: [bins.gateway, '--config', config, '--code'] }
  const flags = ['--print', '--strict-mcp-config', `--mcp-config=${JSON.stringify({ mcpServers: { sluice } })}`]
  return {
    sandbox,
    path: (name) => join(sandbox.project, name),
    claude: (more, options) =>
      run(bins.claude, [...flags, '--allowedTools=mcp__sluice', ...more], { env: anthropicEnv(mock), ...options }),
    seenByModel: () => JSON.stringify(mock.requests.at(-1).body.messages),
  }
}

test('with call_tool allowed, Claude Code reads unasked and asks about each destructive tool by name', async () => {
  const { sandbox, path, claude, seenByModel } = await withClaudeCode()
  sandbox.write('project/notes.txt', 'Buy milk.')
  const entity = { name: 'Ada', entityType: 'person', observations: [] }
  const content = script(
    call('filesystem/read_text_file', { path: path('notes.txt') }),
    call('memory/create_entities', { entities: [entity] }),
    call('filesystem/write_file', { path: path('a.txt'), content: 'a' }),
    call('filesystem/write_file', { path: path('b.txt'), content: 'b' }),
    call('memory/delete_entities', { entityNames: ['Ada'] }),
    { tool: 'mcp__sluice__run_code', input: { code: 'await call("delete_entities", { entityNames: ["Ada"] })' } },
    { text: 'Done.' },
  )
  const session = claude(['--input-format=stream-json', '--output-format=stream-json', '--verbose'])
  const send = (message) => session.stdin.write(`${JSON.stringify(message)}\n`)
  send({ type: 'user', message: { role: 'user', content } })
  const questions = []
  for await (const line of createInterface({ input: session.stdout })) {
    const { type, request, request_id } = JSON.parse(line)
    if (type === 'result') session.stdin.end()
    if (request?.subtype !== 'elicitation') continue
    const response = questions.push(request.message) === 1 ? ALWAYS : DECLINE
    send({ type: 'control_response', response: { subtype: 'success', request_id, response } })
  }
  await session

  expect(questions.map((question) => question.split('?')[0])).toEqual([
    'Run filesystem/write_file',
    'Run memory/delete_entities',
    'Run memory/delete_entities',
  ])
  expect(seenByModel()).toContain('Buy milk.')
  expect(readFileSync(path('b.txt'), 'utf8')).toBe('b')
  expect(readFileSync(join(sandbox.root, 'memory.jsonl'), 'utf8')).toContain('Ada')
})

test('without a user it runs no destructive tool, and its model learns the line to add', async () => {
  const { path, claude, seenByModel } = await withClaudeCode()
  await claude([], { input: script(call('filesystem/write_file', { path: path('a.txt'), content: 'a' })) })
  expect(existsSync(path('a.txt'))).toBe(false)
  expect(seenByModel()).toContain(String.raw`\"allow\": [\"filesystem/write_file\"]`)
})
