import { onWindows } from '@sluice-mcp/test-kit'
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

test('a delegate that is not installed is passed over in silence, and the next runs on a cheap model', async () => {
  const { delegate, mocks } = await setUp([store('A'), DONE])
  const { report, stderr } = await delegate('', { env: { GEMINI_CLI_BIN: undefined } })
  expect([report.via, report.fallback, stderr]).toEqual(['claude', undefined, ''])
  expect(mocks.claude.requests[0].body.model).toContain('haiku')
})

test('the settings give the order, and a model for each', async () => {
  const { delegate, configure, memory, mocks } = await setUp([store('A'), DONE])
  configure({ memory }, { delegates: { order: ['codex', 'claude', 'gemini'], models: { claude: 'sonnet' } } })
  const { report } = await delegate('', { env: { CODEX_BIN: '/no/such/codex' } })
  expect(report).toMatchObject({ success: true, via: 'claude', fallback: [{ via: 'codex' }] })
  expect(mocks.claude.requests[0].body.model).toContain('sonnet')
})

test.each([{ order: [] }, { order: ['cladue'] }, { models: { cladue: 'haiku' } }, { oder: ['claude'] }])(
  'the settings %j are refused',
  async (delegates) => {
    const { start, configure, memory } = await setUp([DONE])
    configure({ memory }, { delegates })
    expect(await start('')).toMatchObject({ exitCode: 2, stderr: expect.stringContaining('delegates') })
  },
)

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

test.skipIf(onWindows)('with neither delegate usable, it names the best tools and a line that runs one', async () => {
  const { delegate, run, remembered } = await setUp([DONE])
  const { report, exitCode } = await delegate('', { env: missing })
  expect(report).toMatchObject({ success: false, via: null, calls: [] })
  expect(report.error).toMatch(/gemini: .*not found.*\nclaude: .*not a program/)
  expect(report.tools[0]).toMatch(/^memory\/create_entities\(/)
  expect(exitCode).toBe(3)
  expect(await run('sh', ['-c', report.command.replace('…', 'Filled in')])).toMatchObject({ exitCode: 0 })
  expect(remembered()).toContain('Filled in')
})

test.skipIf(onWindows)('the task can come from stdin, and a terminal sees the progress', async () => {
  const { onTerminal, sluice, env, taskOf } = await setUp([store('A'), DONE])
  const piped = await sluice('run --via claude -', { env, input: taskOf() })
  expect(JSON.parse(piped.stdout).success).toBe(true)
  const { stdout } = await onTerminal(['run', '--via', 'claude', taskOf()], { env })
  expect(stdout).toContain('claude calls memory/create_entities')
})

test.each([
  [['run', ' '], 'The task is empty.'],
  [['run', '--via', 'cursor', 'x'], '--via takes one of gemini, claude, codex'],
  [['run', '--max-budget-usd', '0', 'x'], '--max-budget-usd takes an amount above 0'],
  [['run', '--no-stdin', '-'], 'the task cannot be -'],
  [['run', '--model', 'a b', 'x'], '--model takes'],
  [['run', '--max-chars', '3', 'x'], '--max-chars takes a whole number from 10'],
  [['run', '--groups', 'memry', 'x'], 'Did you mean memory?'],
])('%j is refused before any model is asked', async (args, message) => {
  const { sluice, env, mocks } = await setUp([DONE])
  expect(await sluice(args, { env, stdin: 'ignore' })).toMatchObject({
    exitCode: 2,
    stderr: expect.stringContaining(message),
  })
  expect([...mocks.gemini.requests, ...mocks.claude.requests]).toEqual([])
})
