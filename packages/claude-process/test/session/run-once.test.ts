import { existsSync, readdirSync } from 'node:fs'
import { join } from 'node:path'
import { listLiveSessions, runOnce, type SessionEvent } from '@sluice-mcp/claude-process'
import { referenceServers, script } from '@sluice-mcp/test-kit'
import { expect, test } from 'vitest'
import { setUp } from '../set-up.js'

test('a subagent gets one MCP server, its own prompt, the task as text, and nothing else', async () => {
  const { sandbox, mock, options } = await setUp()
  sandbox.write('project/notes.txt', 'NOT-FOR-THE-MODEL')
  const events: SessionEvent[] = []
  const steps = script({ tool: 'mcp__memory__read_graph' }, { text: 'Empty.' })
  const result = await runOnce(`/clear @notes.txt ${steps}`, {
    ...options,
    tools: [],
    mcpServers: { memory: { ...referenceServers.memory(join(sandbox.root, 'memory.jsonl')) } },
    strictMcp: true,
    allowedTools: ['mcp__memory'],
    projectSettings: false,
    systemPrompt: 'You keep a graph.',
    plainText: true,
    persist: false,
    onEvent: (event) => events.push(event),
  })
  expect(result).toMatchObject({ outcome: 'success', text: 'Empty.', failedServers: [] })
  expect(events).toContainEqual(expect.objectContaining({ type: 'tool_result', isError: false }))
  const { body } = mock.requests[0] ?? expect.unreachable()
  const offered = body.tools?.filter(({ name }) => name !== 'DeferredToolPlaceholder')
  expect(offered?.map(({ name }) => name.slice(0, 13))).toEqual(Array(9).fill('mcp__memory__'))
  expect(JSON.stringify(body.system)).toContain('You keep a graph.')
  expect(JSON.stringify(body)).not.toContain('NOT-FOR-THE-MODEL')
  expect(readdirSync(join(sandbox.root, 'tmp')).filter((name) => name.startsWith('claude-process'))).toEqual([])
})

test.each([
  ['not_logged_in', { status: 401 }, {}],
  ['rate_limit', { status: 429 }, { maxRetries: 1 }],
  ['api_error', { status: 400 }, {}],
  ['max_turns', { tool: 'Bash', input: { command: 'ls' } }, { maxTurns: 1 }],
  ['max_budget', { usage: { input_tokens: 500_000 } }, { maxBudgetUsd: 0.01 }],
  ['no_structured_output', { text: 'Prose.' }, { jsonSchema: { type: 'object' } }],
  ['timeout', { text: 'a b c', delay: 60_000 }, { timeoutMs: 500 }],
])('a run that ends in %s says so', async (failure, step, extra) => {
  const { options, mock } = await setUp()
  expect(await runOnce(script(step), { ...options, ...extra })).toMatchObject({ outcome: 'error', failure })
  // The CLI alone would try eleven times.
  if (failure === 'not_logged_in') expect(mock.requests.length).toBeLessThan(8)
})

test('a missing login and a missing program are told apart', async () => {
  const { options, env, sandbox } = await setUp()
  const result = await runOnce('hi', { ...options, env: { ...env, ANTHROPIC_API_KEY: undefined } })
  expect(result).toMatchObject({ outcome: 'error', failure: 'not_logged_in' })
  const missing = { ...env, CLAUDE_CODE_BIN: join(sandbox.root, 'none') }
  await expect(runOnce('hi', { ...options, env: missing })).rejects.toMatchObject({ code: 'NOT_INSTALLED' })
})

test('a refused tool is not plain success', async () => {
  const { options, sandbox } = await setUp()
  const result = await runOnce(script({ tool: 'Bash', input: { command: 'touch x' } }, { text: 'Done!' }), options)
  expect(result).toMatchObject({ outcome: 'denied', text: 'Done!', denials: ['Bash touch x'] })
  expect(existsSync(join(sandbox.project, 'x'))).toBe(false)
})

test('an answer in the form of a schema is returned as a value', async () => {
  const { options } = await setUp()
  const jsonSchema = { type: 'object', properties: { n: { type: 'number' } }, required: ['n'] }
  const result = await runOnce(script({ tool: 'StructuredOutput', input: { n: 7 } }), { ...options, jsonSchema })
  expect(result).toMatchObject({ outcome: 'success', structured: { n: 7 } })
})

test('an abort rejects and leaves no process', async () => {
  const { options } = await setUp()
  const controller = new AbortController()
  const onEvent = ({ type }: SessionEvent) => type === 'text_delta' && controller.abort(new Error('enough'))
  const run = runOnce(script({ text: 'a b', delay: 60_000 }), { ...options, onEvent, signal: controller.signal })
  await expect(run).rejects.toThrow('enough')
  expect(await listLiveSessions({ env: options.env })).toEqual([])
})

test('a CLI that fails to start reports its own words', async () => {
  const { options } = await setUp()
  const result = await runOnce('hi', { ...options, worktree: 'no-git-here' })
  expect(result).toMatchObject({ outcome: 'error', text: expect.stringMatching(/git/i) })
})

test("a parent session's variables do not reach the child", async () => {
  const { options, env } = await setUp()
  const result = await runOnce('--version', { ...options, env: { ...env, CLAUDE_CODE_ENTRYPOINT: 'claude-vscode' } })
  expect(result).toMatchObject({ outcome: 'success', text: 'ok' })
})
