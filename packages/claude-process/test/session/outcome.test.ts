import { runOnce } from '@sluice-mcp/claude-process'
import { script } from '@sluice-mcp/test-kit'
import { expect, onTestFinished, test, vi } from 'vitest'
import * as z from 'zod'
import { bash, endless, setUp } from '../set-up.js'

const cut = (text: string, stopReason = 'max_tokens') => ({ text, stopReason })
const hook = (event: string, command: string) => ({ hooks: { [event]: [{ hooks: [{ type: 'command', command }] }] } })
const HALT = `echo '{"continue":false,"stopReason":"Halt."}'`

test.each([
  ['the output limit', [cut('One, '), cut('tw'), { text: ['o, ', 'three.'] }], 'One, two, three.'],
  ['the end of the context', [cut('One, ', 'model_context_window_exceeded'), { text: 'two.' }], 'One, two.'],
  ['the output limit, with nothing to add', [cut('All.'), { text: '' }, { text: '' }], 'All.'],
  ['a tool call', [{ text: 'Looking.', ...bash('ls') }, cut('One, '), { text: 'two.' }], 'One, two.'],
])('an answer that goes on after %s is whole', async (_, steps, text) => {
  const { options } = await setUp()
  expect(await runOnce(script(...steps), options)).toMatchObject({ outcome: 'success', text })
})

test('an answer keeps its start after a Stop hook, and when the CLI gives up on it', async () => {
  const { options } = await setUp()
  const settings = hook('Stop', '[ -e seen ] || { touch seen; echo More >&2; exit 2; }')
  const continued = await runOnce(script({ text: 'The answer.' }, { text: 'No more.' }), { ...options, settings })
  expect(continued.text).toBe('The answer.\n\nNo more.')
  const givenUp = await runOnce(script(...['A', 'B', 'C', 'D'].map((text) => cut(text))), options)
  expect(givenUp).toMatchObject({ outcome: 'error', text: expect.stringMatching(/exceeded.*ABCD$/s) })
})

test.each([
  ['a hook refuses the prompt', 'hi', hook('UserPromptSubmit', 'echo no >&2; exit 2')],
  ['a hook stops at the prompt', 'hi', hook('UserPromptSubmit', HALT)],
  ['a hook stops at a tool', script(bash('ls')), hook('PreToolUse', HALT)],
  ['the command is not available', '/login', {}],
  ["a command's own shell line is refused", '/deploy', {}],
  ['a hook refuses a command', '/deploy', hook('UserPromptExpansion', 'exit 2')],
  ['a built-in command fails', '/compact', {}],
])('a turn is blocked when %s', async (_, prompt, settings) => {
  const { options, sandbox } = await setUp()
  sandbox.write('home/.claude/commands/deploy.md', 'Explain !`touch deployed`')
  expect(await runOnce(prompt, { ...options, settings })).toMatchObject({ outcome: 'error', failure: 'blocked' })
})

test.each(['/context', '/survey'])('%s, which takes no turn of the session itself, is a success', async (command) => {
  const { options, sandbox } = await setUp()
  sandbox.write('home/.claude/skills/survey/SKILL.md', '---\ndescription: Survey\ncontext: fork\n---\nSurvey it.')
  expect(await runOnce(command, options)).toMatchObject({ outcome: 'success' })
})

test('a run that times out has cost what its calls did, the unfinished one too', async () => {
  const { options } = await setUp()
  const usage = { input_tokens: 100_000 }
  const prompt = script({ ...bash('ls'), usage }, { ...endless, usage })
  const timeoutMs = 100_000
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'], shouldAdvanceTime: true })
  onTestFinished(() => void vi.useRealTimers())
  const events: string[] = []
  const run = runOnce(prompt, { ...options, timeoutMs, onEvent: ({ type }) => events.push(type) })
  await expect.poll(() => events.join()).toMatch(/tool_result.*text_delta/)
  vi.advanceTimersByTime(timeoutMs)
  const result = await run
  expect(result).toMatchObject({ failure: 'timeout', usage: { inputTokens: 200_000 } })
  expect(result.costUsd).toBeGreaterThan(0.5)
})

test('a zod schema gives a parsed value, and its refinements hold', async () => {
  const { options } = await setUp()
  const jsonSchema = z.object({
    pair: z.tuple([z.int().refine((n) => n !== 13), z.string()]),
    note: z.string().default('none'),
  })
  const answer = (pair: unknown[]) => script({ tool: 'StructuredOutput', input: { pair } })
  expect((await runOnce(answer([7, 'a']), { ...options, jsonSchema })).structured).toEqual({
    pair: [7, 'a'],
    note: 'none',
  })
  expect(await runOnce(answer([13, 'a']), { ...options, jsonSchema })).toMatchObject({
    failure: 'no_structured_output',
  })
  const converted = z.toJSONSchema(z.object({ pair: z.array(z.int()) }))
  expect((await runOnce(answer([1]), { ...options, jsonSchema: converted })).structured).toEqual({ pair: [1] })
  await expect(runOnce('hi', { ...options, jsonSchema: z.array(z.int()) })).rejects.toThrow('must describe an object')
})
