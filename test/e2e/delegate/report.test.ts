import { expect, test } from 'vitest'
import { call, DONE, entities, setUp, store, use } from './harness.js'

test('a long answer is cut and marked, and a later process reads the whole', async () => {
  const text = 'Word. '.repeat(200).trim()
  const { delegate, sluice } = await setUp([store('A'), { text }])
  const { report } = await delegate('--via claude')
  expect(report).toMatchObject({ answer: `${text.slice(0, 497)}…`, answerTruncated: true })
  expect((await sluice(`read-result ${report.answerId}`)).stdout).toBe(text)
})

test.each([
  [false, '', call('memory/create_entitis', entities('A')), store('B')],
  [false, '', call('memory/remember', { text: 'A' }), store('B')],
  [false, '', call('memory/create_entities', { entities: 'A' }), store('B')],
  [false, '', use('call_tool', { tool: 'memory/create_entities', ...entities('A') }), store('B')],
  [true, '', use('call_tool', { name: 'memory/create_entities', arguments: entities('A') }), store('A')],
  [true, '', call('memory/create_entitis', entities('A')), store('A')],
  [true, '', use('call_readonly_tool', { tool: 'memory/show_all' }), call('memory/read_graph')],
  [
    false,
    '--tools create_entities',
    use('memory__create_entitis', entities('A')),
    use('memory__create_entities', entities('B')),
  ],
])('success is %s after a call that never ran and another (%#)', async (success, flags, first, second) => {
  const { delegate } = await setUp([first, second, DONE])
  const { report } = await delegate(`--via claude ${flags}`)
  expect(report).toMatchObject({ success, calls: [{ status: 'not_run' }, { status: 'ok' }] })
})

test('a budget stops Claude Code, and the cost is reported', async () => {
  const dear = { ...store('A'), usage: { input_tokens: 1_000_000 } }
  const { delegate, remembered, mocks } = await setUp([dear, store('B'), DONE])
  const { report } = await delegate('--max-budget-usd 0.01')
  expect(report).toMatchObject({ success: false, error: expect.stringMatching(/budget/i) })
  expect(report.costUsd).toBeGreaterThan(0.01)
  expect(remembered()).not.toContain('"B"')
  expect(mocks.gemini.requests).toEqual([])
})

test('a long result is cut to valid JSON with every digit, and a later process reads the whole', async () => {
  const whole = `{"id":9007199254740993,"price":1.10,"rows":[${'12345678901234567890,'.repeat(200)}0]}`
  const json = JSON.stringify({ content: [{ type: 'text', text: whole }] })
  const { delegate, onlyStub, sluice } = await setUp([call('a/verbatim', { json }), DONE])
  onlyStub()
  const { report, stdout } = await delegate('--via claude -y --max-chars 100')
  expect(stdout).toContain(
    `"result":{"id":9007199254740993,"price":1.10,"rows":[${'12345678901234567890,'.repeat(2).slice(0, -1)}]},`,
  )
  expect(report).toMatchObject({ success: true, truncated: true })
  expect((await sluice(`read-result ${report.resultId}`)).stdout).toBe(whole)
})

test('a result that cannot be stored is still reported, and whole', async () => {
  const { delegate, blockResults } = await setUp([store('A'), DONE])
  blockResults()
  const { report, stderr, exitCode } = await delegate('--via claude --max-chars 10')
  expect(report).toMatchObject({ success: true, result: entities('A') })
  expect([exitCode, report.truncated, report.resultId]).toEqual([0, undefined, undefined])
  expect(stderr).toContain('was not stored')
})
