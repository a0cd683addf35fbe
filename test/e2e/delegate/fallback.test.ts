import { expect, test } from 'vitest'
import { call, DONE, entities, setUp, store } from './harness.js'

const missing = { GEMINI_CLI_BIN: '/no/such/gemini', CLAUDE_CODE_BIN: '/no/such/claude' }

test("a 429 from Gemini goes to Claude without one retry, and Gemini's model is not passed on", async () => {
  const { delegate, mocks, remembered } = await setUp([{ status: 429 }], { claudeTurns: [store('A'), DONE] })
  const { report, stderr, exitCode } = await delegate('--model gemini-test')
  expect(report).toMatchObject({
    success: true,
    via: 'claude',
    fallback: [{ via: 'gemini', reason: expect.stringContaining('quota') }],
  })
  expect(stderr).toContain('Trying claude, since gemini cannot be used')
  expect(mocks.gemini.requests.map(({ model }) => model)).toEqual(['gemini-test'])
  expect(mocks.claude.requests[0].body.model).toMatch(/^claude/)
  expect(remembered()).toContain('"A"')
  expect(exitCode).toBe(0)
})

test('a 429 from Claude ends the run after two retries', async () => {
  const { delegate, mocks } = await setUp([{ status: 429 }])
  const { report, exitCode } = await delegate('--model haiku')
  expect(report).toMatchObject({ success: false, via: null, error: expect.stringMatching(/claude: .*429/) })
  expect(mocks.claude.requests.map(({ body }) => body.model)).toEqual(Array(3).fill(expect.stringContaining('haiku')))
  expect({ exitCode, gemini: mocks.gemini.requests }).toEqual({ exitCode: 3, gemini: [] })
})

test('once a tool has run, an API error is reported and nothing is repeated', async () => {
  const { delegate, mocks } = await setUp([store('A'), { status: 400 }])
  const { report, exitCode } = await delegate('')
  expect(report).toMatchObject({ success: false, result: entities('A'), via: 'gemini', calls: [{ status: 'ok' }] })
  expect(report.error).toContain('gemini stopped after 1 call')
  expect({ exitCode, claude: mocks.claude.requests }).toEqual({ exitCode: 1, claude: [] })
})

test('a call that never ran allows the fallback, and is made good by it', async () => {
  const turns = [call('memory/create_entities', {}), { status: 400 }]
  const { delegate } = await setUp(turns, { claudeTurns: [store('A'), DONE] })
  const { report } = await delegate('')
  expect(report).toMatchObject({ success: true, via: 'claude', calls: [{ status: 'not_run' }, { status: 'ok' }] })
})

test('with neither delegate usable, it names the best tools and a line that runs one', async () => {
  const { delegate, run, remembered } = await setUp([DONE])
  const { report, exitCode } = await delegate('', { env: missing })
  expect(report).toMatchObject({ success: false, via: null, calls: [] })
  expect(report.error).toMatch(/gemini: .*not found.*\nclaude: .*not a program/)
  expect(report.tools[0]).toMatch(/^memory\/create_entities\(/)
  expect(exitCode).toBe(3)
  expect(await run('sh', ['-c', report.command.replace('…', 'Filled in')])).toMatchObject({ exitCode: 0 })
  expect(remembered()).toContain('Filled in')
})

test('the task can come from stdin, and a terminal sees the progress', async () => {
  const { onTerminal, sluice, env, taskOf } = await setUp([store('A'), DONE])
  const piped = await sluice('run --via claude -', { env, input: taskOf() })
  expect(JSON.parse(piped.stdout).success).toBe(true)
  const { stdout } = await onTerminal(['run', '--via', 'claude', taskOf()], { env })
  expect(stdout).toContain('claude calls memory/create_entities')
})

test.each([
  [['run', ' '], 'The task is empty.'],
  [['run', '--via', 'codex', 'x'], '--via takes gemini or claude'],
  [['run', '--model', 'a b', 'x'], '--model takes'],
  [['run', '--max-chars', '3', 'x'], '--max-chars takes a whole number from 10'],
  [['run', '--groups', 'memry', 'x'], 'Did you mean memory?'],
])('%j is refused before any model is asked', async (args, message) => {
  const { sluice, env, mocks } = await setUp([DONE])
  expect(await sluice(args, { env })).toMatchObject({ exitCode: 2, stderr: expect.stringContaining(message) })
  expect([...mocks.gemini.requests, ...mocks.claude.requests]).toEqual([])
})
